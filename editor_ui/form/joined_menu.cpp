#include "editor_ui/form/joined_menu.h"

#include "editor_ui/theme/icons.h"

#include <QMenu>

namespace almanac::editor {

void fillJoinedMenu(QMenu& menu, const std::vector<std::function<void(QMenu&)>>& fills,
                    Workspace& workspace, const QString& undoLabel) {
    QList<QAction*> order;
    QHash<QString, QList<QAction*>> byText;
    for (const auto& fill : fills) {
        auto* own = new QMenu(&menu);
        fill(*own);
        // An entry that is new goes after the one that it follows in its own menu.
        qsizetype next = 0;
        for (QAction* action : own->actions()) {
            if (action->isSeparator()) {
                if (&fill == &fills.front()) {
                    order.insert(next++, action);
                }
                continue;
            }
            QList<QAction*>& same = byText[action->text()];
            same << action;
            if (same.size() == 1) {
                order.insert(next, action);
            }
            next = order.indexOf(same.front()) + 1;
        }
    }
    for (const QAction* first : std::as_const(order)) {
        if (first->isSeparator()) {
            menu.addSeparator();
            continue;
        }
        QList<QAction*> same = byText[first->text()];
        const auto ticked = std::ranges::count_if(same, &QAction::isChecked);
        const bool some = ticked > 0 && ticked < same.size();
        if (some) {
            same.removeIf([](const QAction* action) { return action->isChecked(); });
        }
        QAction* entry = menu.addAction(first->text(), [same, undoLabel, &workspace] {
            workspace.edit(undoLabel,
                           [&](doc::Document&) { std::ranges::for_each(same, &QAction::trigger); });
        });
        entry->setToolTip(first->toolTip() == first->iconText() ? QString() : first->toolTip());
        entry->setCheckable(first->isCheckable() && !some);
        entry->setChecked(ticked > 0);
        entry->setIcon(some ? icon("mixed") : QIcon());
    }
}

} // namespace almanac::editor
