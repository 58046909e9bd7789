#include "editor_ui/map/shape_grips.h"

#include "editor_ui/graph/ticks.h"
#include "editor_ui/units/number_text.h"
#include "runtime/base/math.h"

namespace almanac::editor::maps {

namespace {

constexpr double turnGripPixels = 22;

void setLevel(Vec3& position, const Space& space, Vec2 level) {
    position = space.join(tidied(level), space.upCoordinate(position));
}

void shiftBy(Shape& shape, const Space& space, Vec2 offset) {
    if (auto* sphere = std::get_if<Sphere>(&shape)) {
        setLevel(sphere->center, space, space.level(sphere->center) + offset);
    } else if (auto* box = std::get_if<Box>(&shape)) {
        setLevel(box->center, space, space.level(box->center) + offset);
    } else if (auto* polygon = std::get_if<Polygon>(&shape)) {
        for (Vec2& point : polygon->points) {
            point = tidied(point + offset);
        }
    }
}

Vec2 roundedFinely(const Sheet& sheet, Vec2 level) {
    const double step = sheet.fineStep() / 100;
    return {roundTo(level.x, step), roundTo(level.z, step)};
}

double bearingOf(Vec2 direction) { return math::atan2(direction.x, -direction.z); }

QString degreesText(double degrees) { return withUnit(numberText(degrees), QStringLiteral("°")); }

/// The box's own east and south, from above. They are shorter than 1 where it is tilted.
struct BoxFrame {
    explicit BoxFrame(const Box& box)
        : east(fromAbove(boxAxes(box)[0])), south(fromAbove(boxAxes(box)[2])) {}

    double determinant() const { return east.x * south.z - east.z * south.x; }
    Vec2 outward(Vec2 own) const { return east * own.x + south * own.z; }
    Vec2 inward(Vec2 offset) const {
        return Vec2{offset.x * south.z - offset.z * south.x,
                    east.x * offset.z - east.z * offset.x} *
               (1 / determinant());
    }

    Vec2 east;
    Vec2 south;
};

/// `side` says which corner or edge is held, by -1, 0 or 1 on each axis. The opposite one stays.
QString resizeBox(Box& box, const Box& mapBox, Vec2 side, const Aim& aim) {
    const Sheet& sheet = aim.sheet;
    const BoxFrame frame(mapBox);
    const auto half = [side](Vec2 size) { return Vec2{side.x * size.x, side.z * size.z} * 0.5; };
    const Vec2 fixed = fromAbove(mapBox.center) - frame.outward(half(fromAbove(mapBox.size)));
    // A box that lies along the grid snaps by its edges, and any other by its size.
    const bool square = std::fmod(box.yaw, 90) == 0 && box.pitch == 0 && box.roll == 0;
    const Vec2 span = frame.inward((square ? sheet.toMap(aim.level()) : aim.point) - fixed);
    const auto edge = [&](double sign, double metres, double old) {
        return sign == 0 ? old
               : square  ? std::max(sign * metres, sheet.metres(aim.length(0)))
                         : sheet.metres(aim.length(sign * metres));
    };
    const Vec2 size{edge(side.x, span.x, mapBox.size.x), edge(side.z, span.z, mapBox.size.z)};

    const Vec2 center = sheet.toLevel(fixed + frame.outward(half(size)));
    setLevel(box.center, sheet.space, square ? center : roundedFinely(sheet, center));
    const Vec2 level = sheet.space.level(sheet.space.directionToEngine({size.x, 0, size.z}));
    setLevel(box.size, sheet.space,
             {sheet.units(std::abs(level.x)), sheet.units(std::abs(level.z))});
    return sheet.lengthText(sheet.units(size.x)) + " × " + sheet.lengthText(sheet.units(size.z));
}

void addBoxGrips(std::vector<Grip>& grips, const Sheet& sheet, const HeldShape& held) {
    const Box mapBox = std::get<Box>(toMap(held.shape, sheet.space));
    const BoxFrame frame(mapBox);
    const std::array<Vec2, 8> sides{
        {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    const bool roomy = sheet.view.pixels(std::min(mapBox.size.x, mapBox.size.z)) > 4 * reach;
    // Stood on its edge, it shows no size to drag.
    const std::size_t count = std::abs(frame.determinant()) < 0.2 ? 0 : roomy ? 8 : 4;
    for (const Vec2 side : std::span(sides).first(count)) {
        const Vec2 own{side.x * mapBox.size.x / 2, side.z * mapBox.size.z / 2};
        grips.push_back({Grip::Kind::Point, fromAbove(mapBox.center) + frame.outward(own),
                         Layer::tr("Resize %1").arg(held.name),
                         [=, shapeIn = held.shapeIn](doc::Document& document, const Aim& aim) {
                             return resizeBox(std::get<Box>(shapeIn(document)), mapBox, side, aim);
                         }});
    }
}

QString turnShape(Shape& shape, Vec2 pivot, double degrees, const Aim& aim) {
    if (auto* box = std::get_if<Box>(&shape)) {
        box->yaw = aim.angle(math::turn(0, box->yaw + degrees));
        return degreesText(box->yaw);
    }
    const double snapped = aim.angle(math::turn(0, degrees));
    const BoxFrame turned(Box{.yaw = snapped});
    for (Vec2& point : std::get<Polygon>(shape).points) {
        const Vec2 moved = pivot + turned.outward(aim.sheet.toMap(point) - pivot);
        point = snapped == 0 ? point : roundedFinely(aim.sheet, aim.sheet.toLevel(moved));
    }
    return degreesText(snapped);
}

/// Above a polygon, and beyond a box's own north side.
Grip turnGrip(const Sheet& sheet, const HeldShape& held) {
    const auto* box = std::get_if<Box>(&held.shape);
    const Vec2 pivot = held.footprint.center;
    const auto beyond = [&](Vec2 direction) {
        return pivot + direction * (dot(held.footprint.farthest(direction) - pivot, direction) +
                                    turnGripPixels * sheet.view.metresPerPixel);
    };
    const Vec2 direction = sideInView(sheet.view, box ? box->yaw : 0, beyond);
    return {Grip::Kind::Turn, beyond(direction), Layer::tr("Rotate %1").arg(held.name),
            [=, shapeIn = held.shapeIn](doc::Document& document, const Aim& aim) {
                return turnShape(shapeIn(document), pivot,
                                 bearingOf(aim.point - pivot) - bearingOf(direction), aim);
            }};
}

void addSphereGrips(std::vector<Grip>& grips, const HeldShape& held) {
    for (const Vec2 direction : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        grips.push_back({Grip::Kind::Point, held.footprint.farthest(direction),
                         Layer::tr("Resize %1").arg(held.name),
                         [center = held.footprint.center,
                          shapeIn = held.shapeIn](doc::Document& document, const Aim& aim) {
                             const double radius = aim.length(lengthOf(aim.point - center));
                             std::get<Sphere>(shapeIn(document)).radius = radius;
                             return Layer::tr("Radius %1").arg(aim.sheet.lengthText(radius));
                         }});
    }
}

} // namespace

Grip bodyGrip(const HeldShape& held, Vec2 heldAt) {
    const auto* box = std::get_if<Box>(&held.shape);
    const bool byCorner = box ? std::fmod(box->yaw, 90) == 0 && held.footprint.corners.size() == 4
                              : !held.footprint.isCircle();
    const Vec2 anchor =
        byCorner ? nearestOf(held.footprint.corners, heldAt) : held.footprint.center;
    return {Grip::Kind::Body, anchor, Layer::tr("Move %1").arg(held.name),
            [anchor, shapeIn = held.shapeIn](doc::Document& document, const Aim& aim) {
                shiftBy(shapeIn(document), aim.sheet.space,
                        aim.level() - aim.sheet.toLevel(anchor));
                return aim.sheet.placeText(aim.level());
            }};
}

std::vector<Grip> shapeGrips(const Sheet& sheet, const HeldShape& held) {
    std::vector<Grip> grips;
    const Vec2 extent = held.footprint.bounds.high - held.footprint.bounds.low;
    // On a speck, grips would only be in the way of moving it.
    if (sheet.view.pixels(std::max(extent.x, extent.z)) < 2.5 * reach) {
        return grips;
    }
    if (const auto* polygon = std::get_if<Polygon>(&held.shape)) {
        addPointGrips(grips, sheet,
                      {polygon->points, true,
                       [shapeIn = held.shapeIn](doc::Document& document) -> std::vector<Vec2>& {
                           return std::get<Polygon>(shapeIn(document)).points;
                       }});
    } else if (held.footprint.isCircle()) {
        addSphereGrips(grips, held);
    } else {
        addBoxGrips(grips, sheet, held);
    }
    if (!held.footprint.isCircle()) {
        grips.push_back(turnGrip(sheet, held));
    }
    return grips;
}

} // namespace almanac::editor::maps
