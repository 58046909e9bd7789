#include "render/overlay/ink.h"

#include <QPainterPath>

namespace almanac::render {

namespace {

QColor haloOf(QColor color) { return {8, 12, 20, color.alpha() / 4}; }

} // namespace

Ink::Ink(QPainter& painter, QSizeF size) : m_painter(painter), m_picture({}, size) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
}

QFont Ink::font() {
    QFont font("Inter");
    font.setPixelSize(11);
    font.setWeight(QFont::DemiBold);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void Ink::stroke(const Strokes& strokes, QColor color, double width, Qt::PenStyle style) {
    const auto draw = [&](QColor shade, double wide) {
        QPen pen(shade, wide, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin);
        if (style != Qt::SolidLine) {
            // A pattern counts in the pen's widths, and the halo's must match the line's.
            pen.setDashPattern({5 / wide, 5 / wide});
        }
        m_painter.setPen(pen);
        for (const QPolygonF& line : strokes) {
            m_painter.drawPolyline(line);
        }
    };
    draw(haloOf(color), width + 2);
    draw(color, width);
}

void Ink::fill(const QPolygonF& shape, QColor color) {
    QPainterPath path;
    path.addPolygon(shape);
    path.closeSubpath();
    m_painter.strokePath(path, QPen(haloOf(color), 2));
    m_painter.fillPath(path, color);
}

void Ink::dot(QPointF center, double radius, QColor color) {
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(haloOf(color));
    m_painter.drawEllipse(center, radius + 1, radius + 1);
    m_painter.setBrush(color);
    m_painter.drawEllipse(center, radius, radius);
}

void Ink::ring(QPointF center, double radius, QColor color, double width) {
    m_painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(haloOf(color), width + 2), QPen(color, width)}) {
        m_painter.setPen(pen);
        m_painter.drawEllipse(center, radius, radius);
    }
}

bool Ink::label(QPointF center, const QString& text, QColor color, double turnDegrees) {
    const QRectF plate = tagArea({}, text).adjusted(3, 2, -3, -2);
    const QTransform placed =
        QTransform::fromTranslate(std::round(center.x()), std::round(center.y()))
            .rotate(turnDegrees);
    const QRectF area = placed.mapRect(plate);
    if (!m_picture.contains(area) ||
        std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(area); })) {
        return false;
    }
    reserve(area);
    m_painter.save();
    m_painter.setTransform(placed, true);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(palette::faded(palette::plate, 0.75F * color.alphaF()));
    m_painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2);
    m_painter.setPen(color);
    m_painter.drawText(plate, Qt::AlignCenter, text);
    m_painter.restore();
    return true;
}

QRectF Ink::tagArea(QPointF center, const QString& text) {
    const int halfWidth = QFontMetrics(font()).horizontalAdvance(text) / 2 + 8;
    return {center.toPoint() - QPoint(halfWidth, 10), QSizeF(2 * halfWidth, 20)};
}

void Ink::tag(QPointF center, const QString& text, QColor color) {
    const QRectF area = tagArea(center, text);
    reserve(area);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(palette::plate);
    m_painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    m_painter.setPen(color);
    m_painter.drawText(area, Qt::AlignCenter, text);
}

} // namespace almanac::render
