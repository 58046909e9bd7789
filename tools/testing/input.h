#pragma once

#include <QApplication>
#include <QTest>
#include <QWidget>
#include <QWindow>

#include <stdexcept>
#include <string>

// QtTest gives up after five seconds, which a busy machine can spend on one frame.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, almanac::testing::patienceMs)
#define QTRY_COMPARE(actual, expected)                                                             \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, almanac::testing::patienceMs)

/// Mouse and keys as a user gives them: through the window, which finds the widget under the
/// pointer, so a control that is hidden or covered does not answer.
namespace almanac::testing {

constexpr int patienceMs = 60'000;

/// Throws if it waits in vain, which fails the test.
template <class Condition> void waitFor(const char* what, Condition condition) {
    if (!QTest::qWaitFor(condition, patienceMs)) {
        throw std::runtime_error(std::string("Waited in vain for ") + what);
    }
}

/// Gives a widget's window the keyboard. No window manager hands that back after a dialog.
inline void activate(QWidget* widget) {
    widget->activateWindow();
    waitFor("the keyboard", [&] { return widget->isActiveWindow(); });
}

inline void showExposed(QWidget* window) {
    window->show();
    waitFor("the window", [&] { return window->windowHandle()->isExposed(); });
}

/// Positions are the widget's own.
inline void mouse(QTest::MouseAction action, QWidget* widget, QPoint position,
                  Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) {
    QWidget* window = widget->window();
    QTest::mouseEvent(action, window->windowHandle(),
                      action == QTest::MouseMove ? Qt::NoButton : button, keys,
                      widget->mapTo(window, position));
}

inline void click(QWidget* widget, QPoint position) {
    mouse(QTest::MouseMove, widget, position);
    mouse(QTest::MouseClick, widget, position);
}

inline void click(QWidget* widget) { click(widget, widget->rect().center()); }

/// Leaves the button down.
inline void pressAndMove(QWidget* widget, QPoint from, QPoint to,
                         Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) {
    constexpr int steps = 6;
    mouse(QTest::MouseMove, widget, from, button, keys);
    mouse(QTest::MousePress, widget, from, button, keys);
    for (int step = 1; step <= steps; ++step) {
        mouse(QTest::MouseMove, widget, from + (to - from) * step / steps, button, keys);
    }
}

inline void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers keys = {}) {
    pressAndMove(widget, from, to, button, keys);
    mouse(QTest::MouseRelease, widget, to, button, keys);
}

/// To whatever has the focus in the widget's window; shortcuts see it first.
inline void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers keys = {}) {
    QTest::keyClick(widget->window()->windowHandle(), key, keys);
}

/// Replaces the text of whatever has the focus, and presses Return. ASCII only.
inline void enter(QWidget* widget, const QByteArray& text) {
    press(widget, Qt::Key_A, Qt::ControlModifier);
    for (const char letter : text) {
        QTest::keyClick(widget->window()->windowHandle(), letter);
    }
    press(widget, Qt::Key_Return);
}

} // namespace almanac::testing
