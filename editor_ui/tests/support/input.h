#pragma once

#include "editor_ui/theme/theme.h"
#include "testing/input.h"

namespace almanac::testing {

inline void showActive(QWidget& window, QSize size) {
    editor::applyTheme();
    window.resize(size);
    showExposed(&window);
    activate(&window);
}

} // namespace almanac::testing
