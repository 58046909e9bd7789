#pragma once

#include "editor_ui/graph/gesture.h"

#include <QWidget>

class QMenu;

namespace almanac::editor {

/// A painted view that turns the mouse into gestures. The left button edits; the middle or right
/// one pans; the wheel zooms at the pointer; a right click opens a menu; Escape cancels.
class Canvas : public QWidget {
    Q_OBJECT

public:
    /// What the pointer would take hold of.
    struct Hint {
        Qt::CursorShape cursor = Qt::ArrowCursor;
        QString text{}; ///< Plain text, for a tooltip.
    };

    explicit Canvas(Workspace& workspace, QWidget* parent = nullptr);

    Workspace& workspace() const { return m_workspace; }
    /// Where the pointer is, while it is over this view.
    std::optional<QPointF> pointer() const { return m_pointer; }
    bool gesturing() const { return m_gesture.has_value(); }
    /// What paint() is given to write with.
    static QFont graphFont();

protected:
    virtual void paint(QPainter& painter) = 0;
    virtual Gesture press(const Pointer& pointer) = 0;
    virtual Hint hint(QPointF at) const = 0;
    /// False treats it as one more press.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    virtual void middleClick(QPointF /*at*/) {}
    virtual void fillMenu(QMenu& /*menu*/, QPointF /*at*/) {}
    virtual void pan(QPointF /*pixels*/) {}
    /// A factor above 1 magnifies.
    virtual void zoom(const Pointer& /*pointer*/, double /*factor*/) {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Gesture panGesture(QPointF from, bool opensMenu);
    void openMenu(QPointF at);
    void cancelGesture();

    Workspace& m_workspace;
    std::optional<Gesture> m_gesture;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    bool m_moved = false;
    std::optional<QPointF> m_pointer;
};

} // namespace almanac::editor
