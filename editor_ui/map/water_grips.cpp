#include "editor_ui/map/water_grips.h"

#include "authoring/fields/fields.h"
#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/ticks.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/units/number_text.h"
#include "editor_ui/widgets/texts.h"

#include <QPainter>

namespace almanac::editor::maps {

namespace {

constexpr double bankGapPixels = 14;
constexpr double stillWaterPixels = 18;
constexpr double pixelsPerSpeed = 12;
constexpr double liftMetresPerPixel = 0.1;

doc::WaterBody& waterIn(doc::Document& document, const std::string& id) {
    return *doc::findById(document.water.bodies, id);
}

/// A river's point with the places of its grips, in map space.
struct RiverStation {
    RiverStation(const Sheet& sheet, const DrawnWater& water, std::size_t index)
        : point(water.body.course[index]), at(sheet.toMap(point.at)),
          ahead(downstreamAt(water.river,
                             std::min(index * doc::splinePieces, water.river.size() - 1))),
          right{-ahead.z, ahead.x}, pixel(sheet.view.metresPerPixel),
          bank(sheet.metres(point.width) / 2 + bankGapPixels * pixel) {}

    Vec2 widthGrip() const { return at + right * bank; }
    Vec2 heightGrip() const { return at - right * bank; }
    Vec2 speedGrip() const {
        return at + ahead * ((stillWaterPixels + pixelsPerSpeed * point.speed) * pixel);
    }

    RiverPoint point;
    Vec2 at;
    Vec2 ahead;
    Vec2 right;
    double pixel; ///< In metres.
    double bank;
};

/// A crowded river keeps only its chosen point's grips.
bool hasWidthGrip(const Sheet& sheet, const DrawnWater& water, std::size_t index,
                  std::size_t chosen) {
    const std::vector<RiverPoint>& course = water.body.course;
    const Vec2 step = course[index].at - course[index > 0 ? index - 1 : course.size() - 1].at;
    return sheet.view.area().contains(sheet.toPixel(course[index].at)) &&
           (index == chosen || sheet.view.pixels(sheet.metres(lengthOf(step))) > 3 * reach);
}

void addStationGrips(std::vector<Grip>& grips, const RiverStation& station, bool chosen,
                     const std::function<RiverPoint&(doc::Document&)>& pointIn,
                     const std::function<void()>& choose) {
    const auto widen = [=](doc::Document& document, const Aim& aim) {
        const double half =
            dot(aim.point - station.at, station.right) - bankGapPixels * station.pixel;
        // The grid is far coarser than a river is wide.
        const double width = Aim{aim.sheet, aim.point}.length(2 * half);
        return Layer::tr("Width %1").arg(aim.sheet.lengthText(pointIn(document).width = width));
    };
    grips.push_back({Grip::Kind::Band,
                     station.widthGrip(),
                     Layer::tr("Change the river's width"),
                     widen,
                     {},
                     choose});
    if (!chosen) {
        return;
    }
    const auto lift = [=](doc::Document& document, const Aim& aim) {
        const Space& space = aim.sheet.space;
        const double pixels = (station.heightGrip().z - aim.point.z) / station.pixel;
        const double metres = space.toMap(space.join({}, station.point.height)).y;
        const double lifted = roundTo(metres + pixels * liftMetresPerPixel, aim.snaps ? 0.5 : 0.1);
        pointIn(document).height = tidied(space.upCoordinate(space.toEngine({0, lifted, 0})));
        return Layer::tr("Surface %1").arg(heightText(aim.sheet, pointIn(document).height));
    };
    grips.push_back({Grip::Kind::Lift, station.heightGrip(),
                     Layer::tr("Raise or lower the river's surface"), lift});
    const auto hasten = [=](doc::Document& document, const Aim& aim) {
        const double pixels = dot(aim.point - station.at, station.ahead) / station.pixel;
        const double speed = std::max((pixels - stillWaterPixels) / pixelsPerSpeed, 0.0);
        pointIn(document).speed = tidied(roundTo(speed, aim.snaps ? 0.25 : 0.05));
        return Layer::tr("Speed %1").arg(speedText(aim.sheet, pointIn(document).speed));
    };
    grips.push_back(
        {Grip::Kind::Band, station.speedGrip(), Layer::tr("Change the river's speed"), hasten});
}

/// A new point takes after its neighbours.
void holdCourse(HeldLine& line, const std::string& id) {
    line.fewest = 2;
    line.point = [id](doc::Document& document, std::ptrdiff_t index) -> Vec2& {
        return waterIn(document, id).course[index].at;
    };
    line.insert = [id](doc::Document& document, std::ptrdiff_t index) -> Vec2& {
        std::vector<RiverPoint>& course = waterIn(document, id).course;
        RiverPoint between;
        for (const auto part : {&RiverPoint::width, &RiverPoint::height, &RiverPoint::speed}) {
            between.*part = tidied((course[index - 1].*part + course[index].*part) / 2);
        }
        return course.insert(course.begin() + index, between)->at;
    };
    line.erase = [id](doc::Document& document, std::ptrdiff_t index) {
        std::vector<RiverPoint>& course = waterIn(document, id).course;
        course.erase(course.begin() + index);
    };
}

} // namespace

std::vector<Vec2> ownPoints(const doc::WaterBody& body) {
    return body.kind == WaterKind::River ? middleLine(body.course) : body.outline;
}

Grip bodyGrip(const Sheet& sheet, const DrawnWater& water, Vec2 heldAt) {
    const Vec2 anchor = nearestOf(ownPoints(water.body), sheet.toLevel(heldAt));
    return {Grip::Kind::Body, sheet.toMap(anchor),
            Layer::tr("Move %1").arg(QString::fromStdString(water.body.id)),
            [anchor, id = water.body.id](doc::Document& document, const Aim& aim) {
                const Vec2 offset = aim.level() - anchor;
                for (Vec2& point : waterIn(document, id).outline) {
                    point = tidied(point + offset);
                }
                for (RiverPoint& point : waterIn(document, id).course) {
                    point.at = tidied(point.at + offset);
                }
                return aim.sheet.placeText(aim.level());
            }};
}

Grip bodyGrip(const Whirlpool& whirlpool) {
    return {Grip::Kind::Body, whirlpool.center,
            Layer::tr("Move %1").arg(QString::fromStdString(whirlpool.id)),
            [id = whirlpool.id](doc::Document& document, const Aim& aim) {
                return aim.sheet.placeText(doc::findById(document.water.whirlpools, id)->center =
                                               aim.level());
            }};
}

std::vector<Grip> waterGrips(const Sheet& sheet, const DrawnWater& water,
                             const std::shared_ptr<std::size_t>& chosen) {
    const std::string& id = water.body.id;
    const bool river = !water.river.empty();
    std::vector<Grip> grips;
    if (water.line) {
        HeldLine line(ownPoints(water.body), !river, [id](doc::Document& document) -> auto& {
            return waterIn(document, id).outline;
        });
        line.spline = water.line->corners;
        line.pressed = [chosen](std::ptrdiff_t index) { *chosen = index; };
        if (river) {
            holdCourse(line, id);
        }
        addPointGrips(grips, sheet, line);
    }
    for (std::size_t index = 0; river && index < water.body.course.size(); ++index) {
        if (hasWidthGrip(sheet, water, index, *chosen)) {
            addStationGrips(
                grips, {sheet, water, index}, index == *chosen,
                [id, index](doc::Document& document) -> auto& {
                    return waterIn(document, id).course[index];
                },
                [chosen, index] { *chosen = index; });
        }
    }
    if (water.body.kind == WaterKind::Ocean) {
        grips.push_back({Grip::Kind::Band, sheet.toMap(water.body.gauge),
                         Layer::tr("Move the wind gauge"),
                         [id](doc::Document& document, const Aim& aim) {
                             return aim.sheet.placeText(waterIn(document, id).gauge = aim.level());
                         }});
    }
    return grips;
}

Grip radiusGrip(const Sheet& sheet, const Whirlpool& whirlpool) {
    // On a speck it stands off, so that the whirlpool can still be moved.
    const double gap = std::max(bankGapPixels * sheet.view.metresPerPixel - whirlpool.radius, 0.0);
    const auto rim = [&](Vec2 way) { return whirlpool.center + way * (whirlpool.radius + gap); };
    return {Grip::Kind::Point, rim(sideInView(sheet.view, 90, rim)),
            Layer::tr("Resize %1").arg(QString::fromStdString(whirlpool.id)),
            [whirlpool, gap](doc::Document& document, const Aim& aim) {
                const double radius = aim.length(lengthOf(aim.point - whirlpool.center) - gap);
                doc::findById(document.water.whirlpools, whirlpool.id)->radius = radius;
                return Layer::tr("Radius %1").arg(aim.sheet.lengthText(radius));
            }};
}

void paintRiverGuides(QPainter& painter, const Sheet& sheet, const DrawnWater& water,
                      std::size_t chosen) {
    for (std::size_t index = 0; index < water.body.course.size(); ++index) {
        if (!hasWidthGrip(sheet, water, index, chosen)) {
            continue;
        }
        const RiverStation station(sheet, water, index);
        painter.setPen(QPen(faded(colors::text, index == chosen ? 0.8 : 0.35), 1));
        painter.drawPolyline(sheet.view.toPixels(
            index == chosen ? std::vector{station.widthGrip(), station.heightGrip(), station.at,
                                          station.speedGrip()}
                            : std::vector{station.widthGrip(), station.at}));
    }
}

QString heightText(const Sheet& sheet, double height) {
    return withUnit(numberText(height), modelText(doc::unitOf({.role = doc::Role::Length},
                                                              sheet.workspace.document())));
}

QString speedText(const Sheet& sheet, double metresPerSecond) {
    return readingText(metresPerSecond, sheet.workspace.preferences().shown("m/s"));
}

} // namespace almanac::editor::maps
