#include "editor_ui/map/furniture.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/ticks.h"
#include "editor_ui/map/labels.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/units/number_text.h"

#include <QPainter>
#include <QPainterPath>

namespace almanac::editor::maps {

namespace {

struct GridLine {
    double pixel = 0;
    double coordinate = 0;
};

/// The engine's coordinate runs across the view (direction 0) or down it (1), perhaps backwards.
std::vector<GridLine> gridLines(const Sheet& sheet, int direction, double step) {
    const QPointF far =
        direction == 0 ? QPointF(sheet.view.size.width(), 0) : QPointF(0, sheet.view.size.height());
    const bool isFirst = sheet.axisName(direction) < sheet.axisName(1 - direction);
    const auto coordinate = [&](QPointF pixel) {
        const Vec2 level = sheet.toLevel(sheet.view.toMap(pixel));
        return isFirst ? level.x : level.z;
    };
    const Scale scale{{coordinate({}), coordinate(far)}, {0, far.manhattanLength()}};
    const auto [low, high] = std::minmax(scale.values.from, scale.values.to);
    std::vector<GridLine> lines;
    for (int line = 0; line < (high - low) / step; ++line) {
        const double at = roundTo((std::ceil(low / step) + line) * step, step);
        lines.push_back({scale.toPixel(at), at});
    }
    return lines;
}

double majorStep(const Sheet& sheet) { return roundStep(4.5 * sheet.gridStep()); }

} // namespace

void GridLayer::paint(QPainter& painter) {
    const auto paintLines = [&](double step, double opacity) {
        for (const GridLine& line : gridLines(sheet(), 0, step)) {
            drawUpright(painter, line.pixel, view().area(), faded(Qt::white, opacity));
        }
        for (const GridLine& line : gridLines(sheet(), 1, step)) {
            drawLevel(painter, line.pixel, view().area(), faded(Qt::white, opacity));
        }
    };
    if (sheet().snapping) {
        paintLines(sheet().gridStep(), 0.018);
    }
    paintLines(majorStep(sheet()), 0.045);
}

void GridLayer::label(Labels& labels) const {
    for (const int direction : {0, 1}) {
        const double major = majorStep(sheet());
        const bool tight = view().pixels(sheet().metres(major)) < (direction == 0 ? 110 : 60);
        for (const GridLine& line : gridLines(sheet(), direction, tight ? 2 * major : major)) {
            const QString text =
                sheet().axisName(direction) + (' ' + numberText(line.coordinate, 9));
            labels.writeAside(
                direction == 0 ? QPointF(line.pixel + 1, 2) : QPointF(2, line.pixel + 1), text);
        }
    }
}

QRectF paintScaleBar(QPainter& painter, const Sheet& sheet, QPointF corner) {
    const double least = 48 * sheet.view.metresPerPixel;
    const auto [unit, symbol] =
        sheet.workspace.preferences().usUnits()
            ? (least > 600 ? std::pair(1609.344, "mi") : std::pair(0.3048, "ft"))
            : (least > 500 ? std::pair(1000.0, "km") : std::pair(1.0, "m"));
    const double amount = roundStep(least / unit);
    const double width = sheet.view.pixels(amount * unit);
    const QString text = withUnit(numberText(amount, 9), symbol);
    QRectF box(0, 0, width + painter.fontMetrics().horizontalAdvance(text) + 23, 22);
    box.moveBottomLeft(corner);
    drawPlate(painter, box);
    const QPointF start(std::round(box.left()) + 8.5, std::round(box.center().y()) + 2.5);
    const QPointF end = start + QPointF(std::round(width), 0);
    painter.setPen(QPen(colors::text, 1));
    painter.drawPolyline(QPolygonF({start - QPointF(0, 6), start, end, end - QPointF(0, 6)}));
    painter.drawLine((start + end) / 2, (start + end) / 2 - QPointF(0, 3));
    drawFitted(painter, box.adjusted(width + 15, 0, 0, 0), text, colors::text);
    return box;
}

QRectF paintNorthArrow(QPainter& painter, double northOffset, QPointF corner) {
    QRectF box(0, 0, 38, 38);
    box.moveTopRight(corner);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colors::canvas, 0.82));
    painter.drawEllipse(box);
    painter.translate(box.center());
    painter.rotate(northOffset);
    for (const double side : {-1, 1}) {
        painter.setBrush(side < 0 ? colors::text : colors::dimText);
        painter.drawPolygon(QPolygonF({{0, -4}, {5.5 * side, 13}, {0, 9}}));
    }
    drawFitted(painter, {-10, -18, 20, 14}, Layer::tr("N"), colors::text, Qt::AlignHCenter);
    painter.restore();
    return box;
}

QRectF paintProbe(QPainter& painter, QPointF at) {
    QPainterPath mark;
    mark.addEllipse(at, 4.5, 4.5);
    for (const QPointF arm : {QPointF(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        mark.moveTo(at + 4.5 * arm);
        mark.lineTo(at + 8.5 * arm);
    }
    painter.strokePath(mark, QPen(faded(colors::canvas, 0.7), 4, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(mark, QPen(colors::playhead, 1.6, Qt::SolidLine, Qt::RoundCap));
    return mark.boundingRect();
}

} // namespace almanac::editor::maps
