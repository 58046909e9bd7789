#include "editor_ui/timeline/menu_button.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/texts.h"

#include <QMenu>
#include <QToolBar>

namespace almanac::editor {

QToolButton* addMenuButton(QToolBar& bar, const char* name, const QString& iconName,
                           const QString& toolTip, const std::function<void(QMenu&)>& fill) {
    auto* button = new QToolButton(&bar);
    auto* menu = new QMenu(button);
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setIconSize(bar.iconSize());
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, button, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    bar.addWidget(button);
    return button;
}

void showState(QToolButton& button, const QString& iconName, const QString& state) {
    const QString text = plainItem(button.fontMetrics().elidedText(state, Qt::ElideRight, 70));
    if (text != button.text()) {
        button.setText(text);
        button.setIcon(state.isEmpty() ? icon(iconName) : icon(iconName, colors::playhead));
        button.setToolButtonStyle(state.isEmpty() ? Qt::ToolButtonIconOnly
                                                  : Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace almanac::editor
