#include "editor_ui/map/labels.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/theme/colors.h"

#include <QPainter>

namespace almanac::editor::maps {

bool Labels::take(const QRectF& box) {
    if (!m_area.contains(box) ||
        std::ranges::any_of(m_taken, [&](const QRectF& taken) { return taken.intersects(box); })) {
        return false;
    }
    m_taken.push_back(box.adjusted(-2, -2, 2, 2));
    return true;
}

void Labels::writeAside(QPointF corner, const QString& text) {
    const QRectF box(corner, QSizeF(m_painter.fontMetrics().horizontalAdvance(text) + 8, 14));
    if (take(box)) {
        m_painter.setOpacity(0.7);
        drawPlate(m_painter, box);
        drawFitted(m_painter, box.toRect(), text, colors::text, Qt::AlignHCenter);
        m_painter.setOpacity(1);
    }
}

void Labels::write(QPointF at, const QString& text, const QColor& color, double clearance) {
    if (full() || !m_area.contains(at)) {
        return;
    }
    ++m_tries;
    const QString shown = m_painter.fontMetrics().elidedText(text, Qt::ElideMiddle, 180);
    QRectF box(0, 0, m_painter.fontMetrics().horizontalAdvance(shown) + 10, 16);
    const double down = std::max(clearance, 9.0) + box.height() / 2 + 1;
    const double across = std::max(clearance, 9.0) + box.width() / 2 + 1;
    const std::array<QPointF, 5> offsets{{{}, {0, down}, {0, -down}, {across, 0}, {-across, 0}}};
    for (const QPointF offset : std::span(offsets).subspan(clearance > 0 ? 1 : 0)) {
        box.moveCenter(at + offset);
        if (take(box)) {
            drawPlate(m_painter, box);
            drawFitted(m_painter, box.toRect(), shown, color, Qt::AlignHCenter);
            return;
        }
    }
}

void drawPlate(QPainter& painter, const QRectF& box) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colors::canvas, 0.82));
    painter.drawRoundedRect(box.toRect(), 4, 4);
}

} // namespace almanac::editor::maps
