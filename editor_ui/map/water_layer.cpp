#include "editor_ui/map/water_layer.h"

#include "authoring/document/outline.h"
#include "editor_ui/graph/canvas.h"
#include "editor_ui/graph/drawing.h"
#include "editor_ui/map/labels.h"
#include "editor_ui/map/water_grips.h"
#include "editor_ui/theme/colors.h"

#include <QPainter>

#include <numbers>

namespace almanac::editor::maps {

namespace {

QColor brightWater(double light) { return mixed(colors::water, Qt::white, light); }

/// Between the two pieces that meet, which findCrossing() knows by their starts.
std::optional<Vec2> crossingOf(const std::vector<Vec2>& shore) {
    const std::vector<Vec2> line = doc::withoutRepeats(shore);
    const auto starts = line.size() < 3 ? std::nullopt : doc::findCrossing(line);
    if (!starts) {
        return std::nullopt;
    }
    const auto piece = [&](Vec2 start) {
        const Vec2 end = line[(std::ranges::find(line, start) - line.begin() + 1) % line.size()];
        return QLineF(start.x, start.z, end.x, end.z);
    };
    QPointF at(starts->first.x, starts->first.z);
    piece(starts->first).intersects(piece(starts->second), &at);
    return Vec2{at.x(), at.y()};
}

DrawnWater drawnWater(const Sheet& sheet, const doc::WaterBody& body) {
    DrawnWater drawn{body};
    std::vector<Vec2> line;
    if (body.kind == WaterKind::River) {
        drawn.river = doc::riverSpline(body.course);
        for (RiverPoint& point : drawn.river) {
            point.at = sheet.toMap(point.at);
            point.width = std::clamp(sheet.metres(point.width), 0.0, limits::metres);
        }
        line = middleLine(drawn.river);
    } else {
        line = sheet.toMap(doc::closedSpline(body.outline));
    }
    drawn.line = Footprint::of(Polygon{line});
    if (!drawn.line) {
        drawn.river.clear();
    } else if (body.kind != WaterKind::River && !sheet.workspace.errors().empty()) {
        drawn.crossing = crossingOf(line);
    }
    return drawn;
}

Bounds boundsOfWhirlpool(const Whirlpool& whirlpool) {
    return Bounds{whirlpool.center, whirlpool.center}.grown(whirlpool.radius);
}

/// Metres from its line, or from where it would be taken hold of.
double distanceToWater(const DrawnWater& water, Vec2 point) {
    if (!water.river.empty()) {
        const RiverPoint nearest = std::ranges::min(
            water.river, {}, [point](const RiverPoint& each) { return lengthOf(each.at - point); });
        return distanceToLine(water.line->corners, false, point) - nearest.width / 2;
    }
    // The open sea is left for panning.
    return water.body.kind == WaterKind::Ocean ? distanceToLine(water.line->corners, true, point)
                                               : water.line->distanceTo(point);
}

} // namespace

void WaterLayer::setFilled(bool filled, bool oceanToo) {
    if (m_filled != filled || m_oceanFilled != oceanToo) {
        m_filled = filled;
        m_oceanFilled = oceanToo;
        m_picture = {};
    }
}

void WaterLayer::refresh() {
    const doc::Water& water = workspace().document().water;
    if (water == m_source && sheet().space == m_sourceSpace) {
        return;
    }
    m_source = water;
    m_sourceSpace = sheet().space;
    m_picture = {};
    m_waters.clear();
    m_whirlpools.clear();
    // Of two with one id, only one can be edited.
    for (const doc::WaterBody& body : water.bodies) {
        if (doc::findById(water.bodies, body.id) == &body) {
            m_waters.push_back(drawnWater(sheet(), body));
        }
    }
    for (const doc::Whirlpool& own : water.whirlpools) {
        Whirlpool drawn{own.id, sheet().toMap(own.center), sheet().metres(std::abs(own.radius)),
                        own.pull, own.spin};
        if (doc::findById(water.whirlpools, own.id) == &own &&
            isDrawable(boundsOfWhirlpool(drawn))) {
            m_whirlpools.push_back(std::move(drawn));
        }
    }
}

const DrawnWater* WaterLayer::findWater(const Selection& selection) const {
    const auto found = std::ranges::find_if(m_waters, [&](const DrawnWater& water) {
        return selection.kind == Selection::Kind::Water && water.body.id == selection.id;
    });
    return found != m_waters.end() ? &*found : nullptr;
}

const Whirlpool* WaterLayer::findWhirlpool(const Selection& selection) const {
    return selection.kind == Selection::Kind::Whirlpool ? doc::findById(m_whirlpools, selection.id)
                                                        : nullptr;
}

void WaterLayer::paintPicture(const QPaintDevice& device) {
    const double ratio = device.devicePixelRatioF();
    if (!m_picture.isNull() && m_picture.devicePixelRatio() == ratio && m_pictureView == view()) {
        return;
    }
    m_pictureView = view();
    m_picture = QImage((view().size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    m_picture.setDevicePixelRatio(ratio);
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintWaters(painter, view(), m_waters, m_filled, m_oceanFilled);
}

void WaterLayer::paint(QPainter& painter) {
    if (!m_waters.empty()) {
        paintPicture(*painter.device());
        // The designer's own picture shows through, to be traced.
        painter.setOpacity(m_filled && workspace().document().preview.map ? 0.5 : 0.92);
        painter.drawImage(0, 0, m_picture);
        painter.setOpacity(1);
    }
    const Selection& selection = workspace().selection();
    for (const Whirlpool& whirlpool : m_whirlpools) {
        if (view().toPixels(boundsOfWhirlpool(whirlpool)).intersects(view().area())) {
            paintWhirlpool(painter, view(), whirlpool,
                           brightWater(&whirlpool == findWhirlpool(selection) ? 0.85 : 0.25));
        }
    }
    if (const DrawnWater* selected = findWater(selection)) {
        painter.strokePath(waterEdge(view(), *selected), QPen(brightWater(0.6), 1.8));
        if (!selected->river.empty()) {
            paintRiverGuides(painter, sheet(), *selected, *m_chosenPoint);
        }
    }
    for (const DrawnWater& water : m_waters) {
        if (water.crossing) {
            painter.strokePath(waterEdge(view(), water), QPen(colors::error, 1.8));
            painter.setPen(QPen(colors::error, 2));
            painter.setBrush(faded(colors::error, 0.25));
            painter.drawEllipse(view().toPixel(*water.crossing), 11, 11);
        }
    }
}

void WaterLayer::labelPoints(Labels& labels, const DrawnWater& river) const {
    const std::vector<RiverPoint>& course = river.body.course;
    // Beyond the left bank, as the right one has the grips for the width.
    const auto write = [&](std::size_t index, const QString& text, const QColor& color,
                           double gapPixels) {
        const Vec2 ahead =
            downstreamAt(river.river, std::min(index * doc::splinePieces, river.river.size() - 1));
        const double bank = view().pixels(sheet().metres(course[index].width)) / 2 + gapPixels;
        const double half = labelWidth(Canvas::graphFont(), text) / 2;
        labels.write(sheet().toPixel(course[index].at) +
                         QPointF(ahead.z * (bank + half), -ahead.x * bank),
                     text, color);
    };
    if (*m_chosenPoint < course.size()) {
        const RiverPoint& point = course[*m_chosenPoint];
        write(*m_chosenPoint,
              QStringLiteral("↔ %1   ↕ %2   %3")
                  .arg(heightText(sheet(), point.width), heightText(sheet(), point.height),
                       speedText(sheet(), point.speed)),
              colors::text, 32);
    }
    for (std::size_t index = 0; index < course.size() && course.size() <= 30; ++index) {
        if (index != *m_chosenPoint) {
            write(index, "↕ " + heightText(sheet(), course[index].height), colors::dimText, 16);
        }
    }
}

void WaterLayer::label(Labels& labels) const {
    for (const DrawnWater& water : m_waters) {
        if (water.crossing) {
            labels.write(view().toPixel(*water.crossing), tr("The shore crosses itself"),
                         colors::error, 13);
        }
    }
    if (const DrawnWater* selected = findWater(workspace().selection())) {
        if (selected->body.kind == WaterKind::Ocean) {
            labels.write(sheet().toPixel(selected->body.gauge), tr("Wind gauge"), colors::text,
                         reach);
        } else if (!selected->river.empty()) {
            labelPoints(labels, *selected);
        }
    }
    for (const DrawnWater& water : m_waters) {
        if (!water.line) {
            continue;
        }
        const std::vector<Vec2>& line = water.line->corners;
        const QRectF box = view().toPixels(water.line->bounds);
        const bool byLine = !water.river.empty() || water.body.kind == WaterKind::Ocean;
        const Vec2 at = !water.river.empty() ? line[line.size() / 2]
                        : byLine             ? nearestOf(line, view().center)
                                             : water.line->center;
        labels.write(view().toPixel(at), QString::fromStdString(water.body.id), brightWater(0.3),
                     byLine             ? reach
                     : box.width() < 64 ? box.height() / 2
                                        : 0);
    }
    for (const Whirlpool& whirlpool : m_whirlpools) {
        labels.write(view().toPixel(whirlpool.center), QString::fromStdString(whirlpool.id),
                     brightWater(0.3), std::max(view().pixels(whirlpool.radius), 5.0));
    }
}

void WaterLayer::highlight(QPainter& painter, const Selection& selection) const {
    if (const DrawnWater* water = findWater(selection)) {
        painter.strokePath(waterEdge(view(), *water), QPen(brightWater(0.3), 1.8));
    } else if (const Whirlpool* whirlpool = findWhirlpool(selection)) {
        paintWhirlpool(painter, view(), *whirlpool, brightWater(0.6));
    }
}

void WaterLayer::pick(QPointF at, std::vector<Feature>& found) const {
    const Vec2 point = view().toMap(at);
    const double slack = reach / 2 * view().metresPerPixel;
    for (const DrawnWater& water : m_waters) {
        if (water.line && distanceToWater(water, point) <= slack) {
            const bool byLine = !water.river.empty() || water.body.kind == WaterKind::Ocean;
            found.push_back({{Selection::Kind::Water, water.body.id},
                             QString::fromStdString(water.body.id),
                             byLine ? 0 : water.line->area,
                             bodyGrip(sheet(), water, point)});
        }
    }
    for (const Whirlpool& whirlpool : m_whirlpools) {
        if (lengthOf(point - whirlpool.center) <= whirlpool.radius + slack) {
            found.push_back({{Selection::Kind::Whirlpool, whirlpool.id},
                             QString::fromStdString(whirlpool.id),
                             std::numbers::pi * whirlpool.radius * whirlpool.radius,
                             bodyGrip(whirlpool)});
        }
    }
}

std::vector<Grip> WaterLayer::grips() const {
    if (const Whirlpool* whirlpool = findWhirlpool(workspace().selection())) {
        return {radiusGrip(sheet(), *whirlpool)};
    }
    const DrawnWater* water = findWater(workspace().selection());
    return water ? waterGrips(sheet(), *water, m_chosenPoint) : std::vector<Grip>();
}

void WaterLayer::addCorners(std::vector<Vec2>& corners, bool ofSelection) const {
    const DrawnWater* left = ofSelection ? nullptr : findWater(workspace().selection());
    for (const DrawnWater& water : m_waters) {
        if (&water != left) {
            std::ranges::copy(ownPoints(water.body), std::back_inserter(corners));
        }
    }
}

/// A coastline may run round a whole continent, which is no help in finding the rest.
std::optional<Bounds> WaterLayer::bounds() const {
    std::optional<Bounds> all;
    for (const DrawnWater& water : m_waters) {
        if (water.line && water.body.kind != WaterKind::Ocean) {
            all = water.line->bounds.united(all.value_or(water.line->bounds));
        }
    }
    for (const Whirlpool& whirlpool : m_whirlpools) {
        all = boundsOfWhirlpool(whirlpool).united(all.value_or(boundsOfWhirlpool(whirlpool)));
    }
    return all;
}

std::optional<Bounds> WaterLayer::selectionBounds() const {
    if (const Whirlpool* whirlpool = findWhirlpool(workspace().selection())) {
        return boundsOfWhirlpool(*whirlpool).grown(whirlpool->radius);
    }
    const DrawnWater* water = findWater(workspace().selection());
    return water && water->line ? std::optional(water->line->bounds) : std::nullopt;
}

} // namespace almanac::editor::maps
