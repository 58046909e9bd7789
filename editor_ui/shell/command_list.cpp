#include "editor_ui/shell/command_list.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"

#include <QAction>
#include <QDockWidget>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace almanac::editor {

namespace {

QDockWidget* dockAround(QObject* object) {
    while (object && !qobject_cast<QDockWidget*>(object)) {
        object = object->parent();
    }
    return static_cast<QDockWidget*>(object);
}

/// The panel that it belongs to, or else its menu.
QString homeOf(const QAction& action, const QDockWidget* dock) {
    if (dock) {
        return dock->windowTitle();
    }
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    for (QObject* user : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<QMenu*>(user)) {
            return menu->title().remove(mnemonic);
        }
    }
    return {};
}

} // namespace

CommandList::CommandList(QWidget* window) : QFrame(window, Qt::Popup), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "popup");
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find a command"));
    search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(search);
    column->addWidget(m_list);
    m_nothing = new QLabel(tr("No command has these words in its name."), m_list);
    m_nothing->setProperty("role", "dim");
    m_nothing->move(8, 8);

    collect(window);
    filter({});
    connect(search, &QLineEdit::textChanged, this, &CommandList::filter);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandList::runCurrent);
    resize(560, 380);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 60)));
    search->setFocus();
}

void CommandList::collect(const QWidget* window) {
    for (QAction* action : window->findChildren<QAction*>()) {
        if (!action->objectName().isEmpty() && !action->text().isEmpty() && action->isVisible() &&
            !action->objectName().startsWith("qt_")) {
            m_entries.push_back({action, dockAround(action)});
        }
    }
    std::ranges::stable_partition(m_entries, [](const Entry& entry) { return !entry.dock; });
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const auto& [action, dock] : m_entries) {
        auto* row =
            new QTreeWidgetItem(m_list, {action->text().replace("&&", "&"), homeOf(*action, dock),
                                         action->shortcut().toString(QKeySequence::NativeText)});
        row->setIcon(0, action->isChecked()       ? icon("check")
                        : action->icon().isNull() ? QIcon(blank)
                                                  : action->icon());
        row->setForeground(1, colors::dimText);
        row->setForeground(2, colors::dimText);
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        row->setDisabled(!action->isEnabled());
    }
}

void CommandList::filter(const QString& text) {
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    bool anyShown = false;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        const QString known = row->text(0) + ' ' + row->text(1);
        row->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return known.contains(word, Qt::CaseInsensitive); }));
        anyShown = anyShown || !row->isHidden();
        const bool named = row->text(0).compare(text.trimmed(), Qt::CaseInsensitive) == 0;
        if ((!first || named) && !row->isHidden() && !row->isDisabled()) {
            first = row;
        }
    }
    m_list->setCurrentItem(first);
    m_nothing->setVisible(!anyShown);
}

void CommandList::runCurrent() {
    const int index = m_list->indexOfTopLevelItem(m_list->currentItem());
    if (index < 0 || !m_entries[index].action) {
        return;
    }
    const Entry entry = m_entries[index];
    close();
    if (entry.dock) {
        entry.dock->show();
        entry.dock->raise();
    }
    QMetaObject::invokeMethod(entry.action, &QAction::trigger, Qt::QueuedConnection);
}

void CommandList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        runCurrent();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        QTreeWidgetItem* next = m_list->currentItem();
        do {
            next = key == Qt::Key_Up ? m_list->itemAbove(next) : m_list->itemBelow(next);
        } while (next && next->isDisabled());
        m_list->setCurrentItem(next ? next : m_list->currentItem());
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace almanac::editor
