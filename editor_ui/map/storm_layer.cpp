#include "editor_ui/map/storm_layer.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/ticks.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/map/labels.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/workspace/playhead.h"

#include <QPainter>
#include <QPainterPath>

namespace almanac::editor::maps {

namespace {

constexpr double eyeGripGapPixels = 14;

doc::Storm& stormIn(doc::Document& document, const Selection& clip) {
    return *findClip(document, clip.id, *clip.clip)->storm;
}

/// How far along the path each of its points lies.
std::vector<double> distancesAlong(const std::vector<Vec2>& path) {
    std::vector<double> distances{0};
    for (std::size_t index = 1; index < path.size(); ++index) {
        distances.push_back(distances.back() + lengthOf(path[index] - path[index - 1]));
    }
    return distances;
}

void paintChevrons(QPainter& painter, const QPolygonF& line) {
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF leg(line[index - 1], line[index]);
        if (leg.length() > 24) {
            const QPointF ahead = (leg.p2() - leg.p1()) * (4 / leg.length());
            const QPointF aside(ahead.y(), -ahead.x());
            const QPointF tip = leg.pointAt(0.75);
            painter.drawPolyline(QPolygonF({tip - ahead + aside, tip, tip - ahead - aside}));
        }
    }
}

/// The weather map's sign for a cyclone, which turns as its wind does.
void paintCyclone(QPainter& painter, QPointF at, const QColor& color, bool northern) {
    QPainterPath sign;
    sign.addEllipse(QPointF(), 4.5, 4.5);
    for (const double side : {1, -1}) {
        const double across = northern ? side : -side;
        sign.moveTo(-4.5 * across, 0);
        sign.cubicTo(-4.5 * across, -6 * side, -across, -10 * side, 5 * across, -10.5 * side);
    }
    sign.translate(at);
    painter.strokePath(sign, QPen(faded(colors::canvas, 0.6), 4.5, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(sign, QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
}

void paintActive(QPainter& painter, const MapTransform& view, const ActiveStorm& storm,
                 const QColor& color) {
    const QPointF center = view.toPixel(storm.center);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(color, 0.35 + 0.55 * storm.strength), 1.3));
    for (const double radius : {storm.radius, storm.eyeRadius}) {
        painter.drawEllipse(center, view.pixels(radius), view.pixels(radius));
    }
}

doc::Clip startingStorm(double daySeconds) {
    return {.name = Layer::tr("Storm").toStdString(),
            .length = std::round(daySeconds / 4),
            .fadeIn = std::round(daySeconds / 48),
            .fadeOut = std::round(daySeconds / 48),
            .effects = {{"cloud_cover", {{{Op::AtLeast, 0.95}}}},
                        {"precipitation", {{{Op::AtLeast, 12.0}}}}}};
}

} // namespace

void StormLayer::addStorm(const std::vector<Vec2>& path) const {
    const double radius = roundStep(std::max(distancesAlong(path).back() / 12, sheet().gridStep()));
    Selection selection = workspace().selection();
    const bool added =
        workspace().edit(tr("Draw a storm's path"), OnError::Refuse, [&](doc::Document& document) {
            doc::Clip* clip =
                selection.clip ? findClip(document, selection.id, *selection.clip) : nullptr;
            if (clip && !clip->storm) {
                clip->storm = {path, radius};
                return;
            }
            doc::Timeline& timeline = addTimeline(document, "storm", workspace().playheadText());
            timeline.clips = {startingStorm(WallClock(workspace().pack()).daySeconds())};
            timeline.clips.front().storm = {.path = path, .radius = radius, .windSpeed = 18};
            selection = {Selection::Kind::Timeline, timeline.id, 0};
        });
    if (added) {
        workspace().select(selection);
    }
}

void StormLayer::refresh() {
    const std::vector<doc::Timeline>& timelines = workspace().document().timelines;
    m_tracks.clear();
    for (std::size_t index = 0; index < timelines.size(); ++index) {
        const doc::Timeline& timeline = timelines[index];
        for (std::size_t number = 0; number < timeline.clips.size(); ++number) {
            const doc::Clip& clip = timeline.clips[number];
            std::vector<Vec2> path =
                sheet().toMap(clip.storm ? clip.storm->path : std::vector<Vec2>());
            if (!path.empty() && doc::findById(timelines, timeline.id) == &timeline &&
                isDrawable(boundsOf(path).grown(sheet().metres(clip.storm->radius)))) {
                m_tracks.push_back(
                    {{Selection::Kind::Timeline, timeline.id, number},
                     *clip.storm,
                     std::move(path),
                     timeline.muted || clip.muted ? colors::dimText : colors::ofItem(index)});
            }
        }
    }
}

const StormLayer::Track* StormLayer::find(const Selection& selection) const {
    const auto found = std::ranges::find_if(m_tracks, [&](const Track& track) {
        return track.clip == selection || Selection{track.clip.kind, track.clip.id} == selection;
    });
    return found != m_tracks.end() ? &*found : nullptr;
}

void StormLayer::paintTrack(QPainter& painter, const Track& track, bool selected) const {
    const QPolygonF line = view().toPixels(track.path);
    const QColor color = mixed(track.color, Qt::white, selected ? 0.55 : 0.15);
    painter.setBrush(Qt::NoBrush);
    if (selected) {
        const double radius = view().pixels(sheet().metres(track.storm.radius));
        const double eye = view().pixels(sheet().metres(track.storm.eyeRadius));
        painter.setPen(
            QPen(faded(track.color, 0.1), 2 * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.setPen(QPen(faded(color, 0.7), 1, Qt::DashLine));
        painter.drawEllipse(line.front(), radius, radius);
        painter.drawEllipse(line.front(), eye, eye);
    }
    painter.setPen(
        QPen(faded(colors::canvas, 0.3), 3.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    QPen pen(color, selected ? 2 : 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.setPen(pen);
    paintChevrons(painter, line);
    painter.drawEllipse(line.front(), 2.5, 2.5);
    if (!selected) {
        pen.setDashPattern({4, 4});
    }
    painter.setPen(pen);
    painter.drawPolyline(line);
}

void StormLayer::paint(QPainter& painter) {
    const Track* selected = find(workspace().selection());
    for (const Track& track : m_tracks) {
        paintTrack(painter, track, &track == selected);
    }
    Coordinator& coordinator = *workspace().coordinator();
    const Model& model = coordinator.pack().model();
    for (const ActiveStorm& storm : coordinator.sampler().storms(coordinator.time())) {
        const Track* track = find({Selection::Kind::Timeline, model.timelines[storm.timeline].id});
        const QColor color = mixed(track ? track->color : colors::text, Qt::white, 0.55);
        paintActive(painter, view(), storm, color);
        paintCyclone(painter, view().toPixel(storm.center), color, model.site.latitude >= 0);
    }
}

/// When the centre passes each point: on the calendar, or from the timeline's start.
void StormLayer::labelTimes(Labels& labels, const Track& track) const {
    const doc::Timeline& timeline = *doc::findById(workspace().document().timelines, track.clip.id);
    const doc::Clip& clip = timeline.clips[*track.clip.clip];
    const TimelineTimes times(workspace(), timeline);
    const WallClock clock(workspace().pack());
    const GameTime start = times.startUpTo(workspace().playhead().time());
    const std::vector<double> distances = distancesAlong(track.path);
    std::optional<Date> date;
    for (std::size_t index = 0; index < distances.size() && !labels.full(); ++index) {
        const double seconds =
            clip.at + clip.length * distances[index] / std::max(distances.back(), 1e-9);
        const WallTime wall = clock.wall(clock.rounded(start + times.gameMs(seconds), 60));
        QString text = clockLabel(static_cast<double>(wall.msOfDay) / secondMs);
        if (timeline.start.empty()) {
            text = durationLabel(std::round(seconds), clock.daySeconds());
        } else if (std::exchange(date, wall.date) != wall.date) {
            text.prepend(dayLabel(clock.calendar(), wall.date.month, wall.date.day) + ' ');
        }
        labels.write(view().toPixel(track.path[index]), text, colors::text, reach);
    }
}

void StormLayer::label(Labels& labels) const {
    Coordinator& coordinator = *workspace().coordinator();
    for (const ActiveStorm& storm : coordinator.sampler().storms(coordinator.time())) {
        labels.keepClear({view().toPixel(storm.center) - QPointF(8, 12), QSizeF(16, 24)});
    }
    if (const Track* selected = find(workspace().selection());
        selected && workspace().errors().empty()) {
        labelTimes(labels, *selected);
    }
    const QRectF room = view().area().adjusted(50, 30, -50, -30);
    for (const Track& track : m_tracks) {
        QPainterPath path;
        path.addPolygon(view().toPixels(track.path));
        for (int step = 0; step < 32 && !labels.full(); ++step) {
            const QPointF at = track.path.size() > 1 && path.length() > 0
                                   ? path.pointAtPercent(step / 32.0)
                                   : view().toPixel(track.path.front());
            if (room.contains(at)) {
                labels.write(at, track.name(), mixed(track.color, Qt::white, 0.45), reach);
                break;
            }
        }
    }
}

void StormLayer::highlight(QPainter& painter, const Selection& selection) const {
    if (const Track* track = find(selection)) {
        painter.setPen(QPen(mixed(track->color, Qt::white, 0.3), 2));
        painter.drawPolyline(view().toPixels(track->path));
    }
}

void StormLayer::pick(QPointF at, std::vector<Feature>& found) const {
    const Vec2 point = view().toMap(at);
    for (const Track& track : m_tracks) {
        if (view().pixels(distanceToLine(track.path, false, point)) > reach / 2 + 1) {
            continue;
        }
        const Vec2 anchor = nearestOf(track.path, point);
        const auto move = [anchor, clip = track.clip](doc::Document& document, const Aim& aim) {
            const Vec2 offset = aim.level() - aim.sheet.toLevel(anchor);
            for (Vec2& each : stormIn(document, clip).path) {
                each = tidied(each + offset);
            }
            return aim.sheet.placeText(aim.level());
        };
        found.push_back({track.clip,
                         track.name(),
                         0,
                         {Grip::Kind::Body, anchor, tr("Move %1").arg(track.name()), move}});
    }
}

/// The two lie on either side of the path's start.
Grip StormLayer::radiusGrip(const Track& track, bool ofEye) const {
    const Vec2 start = track.path.front();
    const Vec2 ahead = track.path.size() > 1 ? track.path[1] - start : Vec2{};
    const Vec2 right =
        ahead != Vec2{} ? Vec2{-ahead.z, ahead.x} * (1 / lengthOf(ahead)) : Vec2{1, 0};
    const Vec2 direction = right * (ofEye ? -1 : 1);
    const double gap = ofEye ? eyeGripGapPixels * view().metresPerPixel : 0;
    const auto member = ofEye ? &doc::Storm::eyeRadius : &doc::Storm::radius;
    return {Grip::Kind::Band, start + direction * (sheet().metres(track.storm.*member) + gap),
            (ofEye ? tr("Resize the eye of %1") : tr("Resize %1")).arg(track.name()),
            [=, clip = track.clip](doc::Document& document, const Aim& aim) {
                const double radius = aim.length(dot(aim.point - start, direction) - gap, ofEye);
                stormIn(document, clip).*member = radius;
                return (ofEye ? tr("Eye %1") : tr("Radius %1")).arg(aim.sheet.lengthText(radius));
            }};
}

std::vector<Grip> StormLayer::grips() const {
    std::vector<Grip> grips;
    if (const Track* track = find(workspace().selection())) {
        addPointGrips(grips, sheet(),
                      {track->storm.path, false,
                       [clip = track->clip](doc::Document& document) -> std::vector<Vec2>& {
                           return stormIn(document, clip).path;
                       }});
        grips.push_back(radiusGrip(*track, false));
        grips.push_back(radiusGrip(*track, true));
    }
    return grips;
}

std::optional<Bounds> StormLayer::selectionBounds() const {
    const Track* track = find(workspace().selection());
    return track ? std::optional(boundsOf(track->path).grown(sheet().metres(track->storm.radius)))
                 : std::nullopt;
}

} // namespace almanac::editor::maps
