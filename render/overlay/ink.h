#pragma once

#include "render/overlay/lines.h"
#include "render/overlay/palette.h"

#include <QPainter>

namespace almanac::render {

/// Draws marks that read on bright sky and dark ground alike, and keeps texts off each other.
class Ink {
public:
    explicit Ink(QPainter& painter);

    void stroke(const Strokes& strokes, QColor color, double width,
                Qt::PenStyle style = Qt::SolidLine);
    void fill(const QPolygonF& shape, QColor color);
    void dot(QPointF center, double radius, QColor color);
    void ring(QPointF center, double radius, QColor color, double width);

    /// Bare text. It is left out, and gives false, where it would touch an earlier one.
    bool label(QPointF center, const QString& text, QColor color, double turnDegrees = 0);
    /// Text on a plate.
    void tag(QPointF center, const QString& text, QColor color);
    static QRectF tagArea(QPointF center, const QString& text);
    /// Keeps later labels out.
    void reserve(const QRectF& area) { m_taken << area; }

    QPainter& painter() { return m_painter; }

private:
    QPainter& m_painter;
    QList<QRectF> m_taken;
};

} // namespace almanac::render
