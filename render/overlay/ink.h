#pragma once

#include "render/overlay/lines.h"
#include "render/overlay/palette.h"

#include <QPainter>

namespace almanac::render {

/// Draws marks that read on bright sky and dark ground alike, and keeps texts off each other.
class Ink {
public:
    explicit Ink(QPainter& painter, QSizeF size);

    void stroke(const Strokes& strokes, QColor color, double width,
                Qt::PenStyle style = Qt::SolidLine);
    void fill(const QPolygonF& shape, QColor color);
    void dot(QPointF center, double radius, QColor color);
    void ring(QPointF center, double radius, QColor color, double width);

    /// A lesser text. It is left out, and gives false, where it would touch an earlier one or the
    /// edge.
    bool label(QPointF center, const QString& text, QColor color, double turnDegrees = 0);
    /// A text that is always drawn.
    void tag(QPointF center, const QString& text, QColor color);
    static QRectF tagArea(QPointF center, const QString& text);
    /// Keeps later labels out.
    void reserve(const QRectF& area) { m_taken << area; }

    static QFont font();
    QPainter& painter() { return m_painter; }

private:
    QPainter& m_painter;
    QRectF m_picture;
    QList<QRectF> m_taken;
};

} // namespace almanac::render
