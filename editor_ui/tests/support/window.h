#pragma once

#include "editor_ui/form/form_row.h"
#include "editor_ui/shell/main_window.h"
#include "editor_ui/tests/support/fixture.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QQuickWindow>
#include <QScrollArea>
#include <QSettings>
#include <QTimer>
#include <QTreeWidget>

/// Finding and working the controls of the editor's window. What is not there throws, which fails
/// the test.
namespace almanac::testing {

/// The first that is showing, once there is one. An empty name matches any.
template <class Widget = QWidget> Widget* shown(QWidget* within, const QString& name = {}) {
    Widget* found = nullptr;
    waitFor(qPrintable(name + " in " + within->objectName()), [&] {
        QCoreApplication::processEvents();
        const auto all = within->findChildren<Widget*>(name);
        const auto first = std::ranges::find_if(all, &QWidget::isVisible);
        found = first == all.end() ? nullptr : *first;
        return found != nullptr;
    });
    return found;
}

inline QAbstractButton* buttonSaying(QWidget* within, const QString& text) {
    QAbstractButton* found = nullptr;
    waitFor(qPrintable(text), [&] {
        for (QAbstractButton* button : within->findChildren<QAbstractButton*>()) {
            found = button->isVisible() && button->text() == text ? button : found;
        }
        return found != nullptr;
    });
    return found;
}

/// An inspector's row, by its place in the file, scrolled into view.
inline editor::FormRow* formRow(QWidget* within, const QString& key) {
    auto* row = shown<editor::FormRow>(within, key);
    QCoreApplication::processEvents();
    QWidget* scrolled = row->parentWidget()->parentWidget()->parentWidget();
    qobject_cast<QScrollArea*>(scrolled)->ensureWidgetVisible(row);
    return row;
}

inline void typeInto(QWidget* field, const QByteArray& text) {
    click(field);
    enter(field, text);
    QCoreApplication::processEvents();
}

inline QPoint middleOf(QTreeWidgetItem* row) {
    row->treeWidget()->scrollToItem(row);
    const QRect area = row->treeWidget()->visualItemRect(row);
    return {area.left() + 30, area.center().y()};
}

inline void click(QTreeWidgetItem* row) { click(row->treeWidget()->viewport(), middleOf(row)); }

/// Clicks a button that opens a menu, and then an entry. The menu may hold up the first click.
inline void click(QWidget* button, const QString& entry) {
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            poll.stop();
            const QList<QAction*> actions = menu->actions();
            const auto found = std::ranges::find(actions, entry, &QAction::text);
            click(menu, menu->actionGeometry(actions.value(found - actions.begin())).center());
        }
    });
    poll.start(10);
    click(button);
    waitFor("the menu", [&] { return !poll.isActive(); });
    QCoreApplication::processEvents();
}

inline void shortcut(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers keys = {}) {
    activate(widget);
    press(widget, key, keys);
    QCoreApplication::processEvents();
}

/// Answers the next modal dialog of a kind. Make it before the input that opens the dialog.
template <class Dialog> class Answer {
public:
    explicit Answer(std::function<void(Dialog&)> answer) {
        QObject::connect(&m_poll, &QTimer::timeout, [this, answer = std::move(answer)] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (dialog && dialog->windowHandle()->isExposed()) {
                m_poll.stop();
                answer(*dialog);
            }
        });
        m_poll.start(10);
    }

    bool given() const { return !m_poll.isActive(); }

private:
    QTimer m_poll;
};

/// Presses a message box's button, and keeps what the box said.
struct Reply : Answer<QMessageBox> {
    explicit Reply(QMessageBox::ButtonRole role)
        : Answer([this, role](QMessageBox& box) {
              said = box.text();
              for (QAbstractButton* button : box.buttons()) {
                  if (box.buttonRole(button) == role) {
                      click(button);
                  }
              }
          }) {}

    QString said;
};

struct FileChoice : Answer<QFileDialog> {
    explicit FileChoice(const QString& path)
        : Answer([path](QFileDialog& dialog) { enter(&dialog, path.toLatin1()); }) {}
};

/// Call before the first window. Tests that need no picture are much faster without one.
inline void without3d() { QQuickWindow::setSceneGraphBackend("software"); }

/// What must come before a window is made.
struct Prepared {
    Prepared() { editor::applyTheme(); }
};

/// The whole window on a laptop's screen.
struct Editor : Prepared {
    static constexpr QSize laptop{1366, 768};

    explicit Editor(const QString& file = {})
        : workspace(sampleWorld()), window(workspace, laptop) {
        showActive(window, laptop);
        window.welcome(file);
    }

    /// By its name in the command list.
    void run(const QByteArray& command) {
        shortcut(&window, Qt::Key_K, Qt::ControlModifier);
        waitFor("the command list", [] { return QApplication::activePopupWidget() != nullptr; });
        enter(QApplication::activePopupWidget(), command);
        QCoreApplication::processEvents();
    }

    editor::Workspace workspace;
    editor::MainWindow window;
};

} // namespace almanac::testing
