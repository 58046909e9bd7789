#pragma once

#include <QToolButton>

#include <functional>

class QToolBar;

namespace almanac::editor {

/// A button whose menu is filled afresh each time it opens.
QToolButton* addMenuButton(QToolBar& bar, const char* name, const QString& iconName,
                           const QString& toolTip, const std::function<void(QMenu&)>& fill);
/// Lights the button up and puts a word beside its icon; an empty one puts it back.
void showState(QToolButton& button, const QString& iconName, const QString& state);

} // namespace almanac::editor
