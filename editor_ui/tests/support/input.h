#pragma once

#include "editor_ui/theme/theme.h"
#include "testing/input.h"

namespace almanac::testing {

inline void showActive(QWidget& window, QSize size) {
    editor::applyTheme();
    window.resize(size);
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

} // namespace almanac::testing
