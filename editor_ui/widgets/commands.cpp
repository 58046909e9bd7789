#include "editor_ui/widgets/commands.h"

#include "editor_ui/theme/icons.h"

namespace almanac::editor {

QAction* addCommand(QWidget* owner, const Command& command, const std::function<void()>& run) {
    auto* action =
        new QAction(command.icon.isEmpty() ? QIcon() : icon(command.icon), command.text, owner);
    action->setObjectName(command.name);
    action->setShortcuts(command.keys);
    action->setShortcutContext(command.context);
    if (!command.keys.isEmpty()) {
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            command.text, command.keys.front().toString(QKeySequence::NativeText)));
    }
    owner->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QAction* addSwitch(QWidget* owner, const Command& command, bool on,
                   const std::function<void(bool)>& set) {
    QAction* action = addCommand(owner, command, [] {});
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::toggled, owner, set);
    return action;
}

} // namespace almanac::editor
