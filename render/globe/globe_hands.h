#pragma once

#include "render/globe/globe_overlay.h"

#include <QMouseEvent>

namespace almanac::render {

class Globe;

/// What the mouse and the keys do to the globe. It reports through the globe's signals.
class GlobeHands {
public:
    GlobeHands(Globe& globe, QWidget& widget, GlobeOverlay& overlay);

    /// True if it has used the event.
    bool handle(QEvent& event);
    /// Ends the drag of a pin, if there is one.
    void letGo(bool cancelled);
    /// The pointer is no longer over the globe.
    void leave();
    /// Shown in place of the hint, until it is replaced by an empty one.
    void setNotice(const QString& text);

private:
    struct PinDrag {
        QString region;
        QPointF toFoot; ///< From the pointer.
        std::optional<GlobePoint> reached{};
    };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool key(QKeyEvent& event);
    void dragPin(QPointF pointer);
    void turn(QPointF pixels);
    /// Turns on until the point that was taken hold of is under the pointer.
    void holdUnder(QPointF pointer);
    void zoom(double notches);
    void showHint();
    Lens lens() const;

    Globe& m_globe;
    QWidget& m_widget;
    GlobeOverlay& m_overlay;
    QString m_notice;
    std::optional<QPointF> m_pointer;
    std::optional<PinDrag> m_drag;
    std::optional<GlobePoint> m_held;
    bool m_isClick = false;
    bool m_isTurning = false;
};

} // namespace almanac::render
