#pragma once

#include <QAction>
#include <QWidget>

#include <functional>

namespace almanac::editor {

struct Command {
    const char* name; ///< The object name, by which tests and the command list know an action.
    QString text;
    QString icon{};
    QList<QKeySequence> keys{};
    Qt::ShortcutContext context = Qt::WindowShortcut;
};

/// An action that belongs to the widget, with its keys in its tooltip.
QAction* addCommand(QWidget* owner, const Command& command, const std::function<void()>& run);
QAction* addSwitch(QWidget* owner, const Command& command, bool on,
                   const std::function<void(bool)>& set);

} // namespace almanac::editor
