#pragma once

#include <QColor>
#include <QRectF>

#include <vector>

class QPainter;

namespace almanac::editor::maps {

/// Writes names on the map, and leaves out those that would cover another.
class Labels {
public:
    Labels(QPainter& painter, const QRectF& area) : m_painter(painter), m_area(area) {}

    void keepClear(const QRectF& box) { m_taken.push_back(box); }
    /// Centred on the point or, where that is taken or `clearance` pixels must stay free, around
    /// it.
    void write(QPointF at, const QString& text, const QColor& color, double clearance = 0);
    /// Faint, with its upper left corner there, if there is room.
    void writeAside(QPointF corner, const QString& text);
    bool full() const { return m_tries > 120; }

private:
    bool take(const QRectF& box);

    QPainter& m_painter;
    QRectF m_area;
    std::vector<QRectF> m_taken;
    int m_tries = 0;
};

/// A dark, rounded ground for text that lies over the map.
void drawPlate(QPainter& painter, const QRectF& box);

} // namespace almanac::editor::maps
