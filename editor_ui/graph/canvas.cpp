#include "editor_ui/graph/canvas.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/widgets/texts.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace almanac::editor {

namespace {

/// A hand that moves less than this many pixels meant a click.
constexpr double clickSlack = 3;

void callIfSet(const std::function<void()>& function) {
    if (function) {
        function();
    }
}

Pointer pointerOf(const QSinglePointEvent& event) { return {event.position(), event.modifiers()}; }

} // namespace

Canvas::Canvas(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(workspace) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&workspace, &Workspace::dragCancelled, this, &Canvas::cancelGesture);
}

QFont Canvas::graphFont() {
    QFont small;
    small.setPixelSize(11);
    return small;
}

bool Canvas::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
    // While the button is held no command runs, as it would change what is being dragged.
    if (isKey && m_gesture) {
        if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            cancelGesture();
        }
        event->accept();
        return true;
    }
    if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTip(hint(help->pos()).text), this);
        return true;
    }
    if (type == QEvent::Leave) {
        m_pointer.reset();
        update();
    } else if (type == QEvent::Hide) {
        cancelGesture();
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colors::canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(graphFont());
    paint(painter);
    if (m_gesture && m_moved && m_gesture->paint) {
        m_gesture->paint(painter);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (m_gesture && event->button() != m_button) {
        return;
    }
    cancelGesture();
    setFocus(Qt::MouseFocusReason);
    m_button = event->button();
    m_pressedAt = event->position();
    m_pointer = m_pressedAt;
    m_moved = false;
    m_gesture = m_button == Qt::LeftButton ? press(pointerOf(*event))
                                           : panGesture(m_pressedAt, m_button == Qt::RightButton);
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !doubleClick(pointerOf(*event))) {
        mousePressEvent(event);
    }
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    update();
    if (!m_gesture) {
        setCursor(hint(*m_pointer).cursor);
        return;
    }
    const Gesture gesture = *m_gesture;
    if (!m_moved && QLineF(m_pressedAt, *m_pointer).length() >= clickSlack) {
        m_moved = true;
        callIfSet(gesture.begin);
    }
    if (m_moved && gesture.drag) {
        gesture.drag(pointerOf(*event));
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_gesture && event->button() == m_button) {
        const Gesture gesture = *std::exchange(m_gesture, std::nullopt);
        callIfSet(m_moved ? gesture.finish : gesture.click);
        update();
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (m_gesture) {
        return;
    }
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (std::abs(notches.x()) > std::abs(notches.y())) {
        pan({notches.x() * 60, 0});
    } else {
        zoom(pointerOf(*event), std::pow(1.3, notches.y()));
    }
    update();
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    // The mouse's menu waits for the release, as a right drag pans.
    if (event->reason() == QContextMenuEvent::Keyboard) {
        openMenu(m_pointer.value_or(rect().center()));
    }
}

Gesture Canvas::panGesture(QPointF from, bool opensMenu) {
    Gesture gesture;
    gesture.begin = [this] { setCursor(Qt::ClosedHandCursor); };
    gesture.drag = [this, last = std::make_shared<QPointF>(from)](const Pointer& pointer) {
        pan(pointer.at - std::exchange(*last, pointer.at));
    };
    if (opensMenu) {
        gesture.click = [this, from] { openMenu(from); };
    } else {
        gesture.click = [this, from] { middleClick(from); };
    }
    return gesture;
}

void Canvas::openMenu(QPointF at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu, at);
    if (menu->isEmpty()) {
        menu->deleteLater();
    } else {
        menu->popup(mapToGlobal(at.toPoint()));
    }
}

void Canvas::cancelGesture() {
    if (!m_gesture) {
        return;
    }
    const Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    if (m_moved) {
        if (m_workspace.dragging()) {
            m_workspace.cancelDrag();
        }
        callIfSet(gesture.cancel);
    }
    update();
}

} // namespace almanac::editor
