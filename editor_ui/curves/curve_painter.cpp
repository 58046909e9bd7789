#include "editor_ui/curves/curve_painter.h"

#include "editor_ui/curves/key_table.h"
#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/shown_value.h"
#include "editor_ui/theme/colors.h"

#include <QPainter>

namespace almanac::editor {

namespace {

Ticks trackTicks(const CurveLayout& layout) {
    const EditedTrack& track = layout.track;
    switch (track.axis) {
    case TrackAxis::Year:
        return yearTicks(layout.plot.x, track.clock.calendar());
    case TrackAxis::Day:
        return dayTicks(layout.plot.x, track.extent.to);
    case TrackAxis::Clip:
        return durationTicks(layout.plot.x, track.clock.daySeconds());
    default:
        return numberTicks(layout.plot.x, track.inputUnit, 56);
    }
}

QRectF columnOf(const Plot& plot, double from, double to) {
    return QRectF(QPointF(plot.x.toPixel(from), plot.area.top()),
                  QPointF(plot.x.toPixel(to), plot.area.bottom())) &
           plot.area;
}

/// In pieces, as an angle leaves by one edge and comes back by the other.
std::vector<QPolygonF> traceCurve(const CurveLayout& layout, const PlacedKeys& placed) {
    const Plot& plot = layout.plot;
    std::vector<QPolygonF> pieces(1);
    double previous = placed.at(plot.x.values.from);
    for (int pixel = qFloor(plot.area.left()); pixel <= qCeil(plot.area.right()); ++pixel) {
        const double y = placed.at(plot.x.toValue(pixel));
        if (layout.track.turn > 0 && std::abs(y - previous) > layout.track.turn / 2) {
            pieces.emplace_back();
        }
        pieces.back() << QPointF(pixel, std::clamp(plot.y.toPixel(y), -1e4, 1e4));
        previous = y;
    }
    return pieces;
}

void paintDaylight(QPainter& painter, const CurveLayout& layout) {
    const EditedTrack& track = layout.track;
    const Plot& plot = layout.plot;
    const bool light = !track.isColor();
    for (const double shift : {-track.extent.to, 0.0, track.extent.to}) {
        painter.fillRect(columnOf(plot, track.sun.sunrise + shift, track.sun.sunset + shift),
                         faded(daylightTint, light ? 0.05 : 0));
    }
    for (const auto& [time, text] : {std::pair(track.sun.sunrise, QObject::tr("Sunrise")),
                                     std::pair(track.sun.sunset, QObject::tr("Sunset"))}) {
        const double x = plot.x.toPixel(time);
        drawUpright(painter, x, plot.area, faded(daylightTint, 0.3));
        if (light) {
            drawFitted(painter, {x + 4, plot.area.bottom() - 16, 70, 14}, text,
                       faded(daylightTint, 0.65));
        }
    }
}

void paintSpread(QPainter& painter, const CurveLayout& layout, const Spread& spread) {
    std::array<QPolygonF, 4> lines;
    const double period = layout.track.extent.to;
    for (const double shift : {-period, 0.0, period}) {
        for (const SpreadBin& bin : spread) {
            for (std::size_t level = 0; level < lines.size(); ++level) {
                lines[level] << layout.plot.toPixel(bin.x + shift, bin.levels[level]);
            }
        }
    }
    if (layout.track.focus.kind == CurveFocus::Kind::Chance) {
        drawGraphLine(painter, lines[0], faded(layout.track.tint, 0.5), 1);
        return;
    }
    drawBand(painter, lines[0], lines[3], faded(layout.track.tint, 0.09));
    drawBand(painter, lines[1], lines[2], faded(layout.track.tint, 0.13));
}

void paintLines(QPainter& painter, const CurveLayout& layout) {
    const EditedTrack& track = layout.track;
    if (track.own && !track.inherited.empty()) {
        painter.setPen(QPen(colors::dimText, 1, Qt::DashLine));
        for (const QPolygonF& piece : traceCurve(layout, PlacedKeys(track, track.inherited))) {
            painter.drawPolyline(piece);
        }
    }
    for (const QPolygonF& piece : traceCurve(layout, layout.placed)) {
        drawGraphLine(painter, piece, track.own ? track.tint : colors::dimText,
                      track.own ? 2 : 1.5);
    }
}

void paintGradient(QPainter& painter, const CurveLayout& layout, const PlacedKeys& placed,
                   const QRectF& box) {
    QImage strip(qCeil(box.width()), 1, QImage::Format_RGB32);
    for (int pixel = 0; pixel < strip.width(); ++pixel) {
        const doc::Level level = placed.levelAt(layout.plot.x.toValue(box.left() + pixel));
        strip.setPixelColor(pixel, 0, toQColor(std::get<doc::Color>(level)));
    }
    painter.drawImage(box, strip);
}

void paintColors(QPainter& painter, const CurveLayout& layout) {
    QRectF box = layout.plot.area.adjusted(0, 22, 0, -26);
    if (layout.track.own && !layout.track.inherited.empty()) {
        paintGradient(painter, layout, PlacedKeys(layout.track, layout.track.inherited),
                      {box.topLeft(), QSizeF(box.width(), 8)});
        box.setTop(box.top() + 10);
    }
    paintGradient(painter, layout, layout.placed, box);
}

/// Dims what lies beyond the year's, the day's or the clip's ends.
void paintEnds(QPainter& painter, const CurveLayout& layout) {
    const Plot& plot = layout.plot;
    const Interval extent = layout.track.extent;
    for (const auto& [end, edge] :
         {std::pair(extent.from, plot.x.values.from), std::pair(extent.to, plot.x.values.to)}) {
        if (!extent.contains(edge)) {
            painter.fillRect(columnOf(plot, std::min(end, edge), std::max(end, edge)),
                             faded(colors::canvas, 0.62));
            drawUpright(painter, plot.x.toPixel(end), plot.area, faded(colors::dimText, 0.45));
        }
    }
}

void paintKey(QPainter& painter, const CurveLayout& layout, std::size_t index, bool hovered) {
    const EditedKey& key = layout.keys[index];
    const QPointF at = layout.keyPoint(index);
    const double size = hovered ? 5.5 : 4.2;
    const QColor tint = layout.track.own ? layout.track.tint : colors::dimText;
    if (key.anchor != Anchor::Midnight) {
        painter.setPen(QPen(daylightTint, 1.2));
        for (int ray = 0; ray < 8; ++ray) {
            const QPointF way = QLineF::fromPolar(1, ray * 45.0).p2();
            const double from = layout.track.isColor() ? 10 : 7.5;
            painter.drawLine(at + way * from, at + way * (from + 2.5));
        }
    }
    if (const auto* color = std::get_if<doc::Color>(&key.level)) {
        painter.setPen(QPen(key.selected ? colors::accent : colors::text, key.selected ? 2.2 : 1));
        painter.drawLine(at - QPointF(0, 8), at - QPointF(0, 20));
        painter.setBrush(toQColor(*color));
        painter.drawEllipse(at, size + 3, size + 3);
        return;
    }
    painter.setPen(QPen(key.selected ? colors::accent : tint, 1.6));
    painter.setBrush(key.selected       ? Qt::white
                     : layout.track.own ? tint.darker(260)
                                        : colors::canvas);
    if (key.interpolation == Interpolation::Step) {
        painter.drawRect(QRectF(at - QPointF(size, size) * 0.9, at + QPointF(size, size) * 0.9));
    } else if (key.interpolation == Interpolation::Linear) {
        const QPointF across(size * 1.25, 0);
        const QPointF down = across.transposed();
        painter.drawPolygon(QPolygonF({at - across, at - down, at + across, at + down}));
    } else {
        painter.drawEllipse(at, size, size);
    }
}

void paintHandles(QPainter& painter, const CurveLayout& layout) {
    if (const auto box = layout.selectionBox()) {
        drawSelectionBox(painter, *box);
        for (const auto& [edge, point] : layout.scaleHandles()) {
            drawHandle(painter, point, colors::accent);
        }
        return;
    }
    for (const std::size_t key : selectedIndices(layout.keys)) {
        const bool free = layout.keys[key].interpolation == Interpolation::Free;
        for (const int side : {-1, 1}) {
            if (const auto end = layout.tangentPoint(key, side)) {
                painter.setPen(QPen(faded(colors::text, 0.6), 1));
                painter.drawLine(layout.keyPoint(key), *end);
                painter.setBrush(free ? colors::text : colors::canvas);
                painter.drawEllipse(*end, 3, 3);
            }
        }
    }
}

void paintCaption(QPainter& painter, const CurveLayout& layout, bool spread) {
    const EditedTrack& track = layout.track;
    const QString from = QString::fromStdString(track.inheritedFrom);
    QString title = track.title;
    if (track.part != CurvePart::Year) {
        title = track.part == CurvePart::Day ? QObject::tr("%1 over the day").arg(title)
                                             : QObject::tr("Size of the day curve");
    }
    title +=
        track.unit.symbol.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(track.unit.symbol);
    QStringList notes;
    if (!track.own) {
        notes << (track.inherited.empty() ? QObject::tr("not set: double-click to add a key")
                                          : QObject::tr("inherited from %1").arg(from));
    } else if (!track.inherited.empty()) {
        notes << (track.isColor() ? QObject::tr("thin strip: %1") : QObject::tr("dashed: %1"))
                     .arg(from);
    }
    if (spread) {
        notes << (track.focus.kind == CurveFocus::Kind::Chance
                      ? QObject::tr("thin line: simulated")
                      : QObject::tr("bands: 50% and 90% of the simulated time"));
    }
    QRectF line(layout.plot.area.topLeft() + QPointF(8, 2),
                QSizeF(layout.plot.area.width() - 16, 16));
    drawFitted(painter, line, title, colors::text);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(title) + 12);
    drawFitted(painter, line, notes.join(QStringLiteral("  ·  ")), colors::dimText);
}

} // namespace

void paintCurve(QPainter& painter, const CurveLayout& layout, const CurveScenery& scenery) {
    const EditedTrack& track = layout.track;
    const Plot& plot = layout.plot;
    drawXAxis(painter, plot, trackTicks(layout));
    if (!track.isColor()) {
        drawYAxis(painter, plot, numberTicks(plot.y, track.unit, 22));
    }
    painter.save();
    painter.setClipRect(plot.area.toRect());
    if (track.isColor()) {
        paintColors(painter, layout);
    } else {
        paintSpread(painter, layout, scenery.spread);
        paintLines(painter, layout);
    }
    if (track.axis == TrackAxis::Day) {
        paintDaylight(painter, layout);
    }
    paintEnds(painter, layout);
    if (scenery.present) {
        drawPlayhead(painter, plot.x.toPixel(*scenery.present), plot.area);
    }
    paintCaption(painter, layout, !scenery.spread.empty());

    painter.setClipRect(plot.area.toRect().adjusted(-6, -6, 6, 6));
    paintHandles(painter, layout);
    const CurveHit hit = scenery.pointer ? layout.hit(*scenery.pointer) : CurveHit{};
    const bool onKey = hit.kind == CurveHit::Kind::Key;
    for (std::size_t index = 0; index < layout.keys.size(); ++index) {
        if (plot.area.adjusted(-12, -12, 12, 12).contains(layout.keyPoint(index))) {
            paintKey(painter, layout, index, onKey && hit.key == index);
        }
    }
    painter.restore();

    const std::vector<std::size_t> selected = selectedIndices(layout.keys);
    if (onKey || (scenery.dragging && selected.size() == 1)) {
        const std::size_t index = scenery.dragging && selected.size() == 1 ? selected[0] : hit.key;
        const doc::Key& key = layout.keys[index];
        drawReadout(painter, layout.keyPoint(index),
                    positionLabel(track, key) + "   " + levelLabel(track, key.level), plot.area);
    }
}

} // namespace almanac::editor
