#include "editor_ui/workspace/starting_water.h"

#include "runtime/base/math.h"
#include "runtime/pack/tables.h"

#include <algorithm>
#include <cmath>

namespace almanac::editor {

namespace {

constexpr double gentleSlope = 0.004;

double toTenths(double value) { return std::round(value * 10) / 10 + 0.0; }

double upCoordinateAt(const Space& space, double metres) {
    return space.upCoordinate(space.toEngine({0, toTenths(metres), 0}));
}

std::vector<RiverPoint> startingCourse(const Workspace& workspace,
                                       const std::vector<Vec2>& points) {
    const Space& space = workspace.document().space;
    std::vector<double> along{0};
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 step = (points[index] - points[index - 1]) * space.metresPerUnit;
        along.push_back(along.back() + std::hypot(step.x, step.z));
    }
    const Waters& waters = workspace.pack()->tables().waters;
    const auto levelAt = [&](Vec2 point, double onLand) {
        constexpr double nearMetres = 10;
        const WaterSpot spot = waters.at(fromAbove(space.toMap(space.join(point, 0))), nearMetres);
        return spot.body && spot.shore > -nearMetres ? spot.level : onLand;
    };
    const double mouth = levelAt(points.back(), workspace.probe().y);
    const double source = levelAt(points.front(), mouth + gentleSlope * along.back());
    const double widest = std::clamp(along.back() / 40, 2.0, 200.0);
    std::vector<RiverPoint> course;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const double share = along[index] / std::max(along.back(), 1e-9);
        course.push_back({points[index],
                          std::round(widest * math::lerp(0.5, 1, share)) / space.metresPerUnit,
                          upCoordinateAt(space, math::lerp(source, mouth, share))});
    }
    return course;
}

} // namespace

doc::WaterBody startingWater(const Workspace& workspace, WaterKind kind,
                             const std::vector<Vec2>& points) {
    const Space& space = workspace.document().space;
    doc::WaterBody body{.id = std::string(waterKindNames[static_cast<std::size_t>(kind)]),
                        .outline = points};
    if (kind == WaterKind::Ocean) {
        body.level = upCoordinateAt(space, 0);
        body.gauge = space.level(space.origin);
        body.depth = 40;
    } else if (kind == WaterKind::River) {
        body.course = startingCourse(workspace, points);
        body.depth = 3;
    } else {
        body.level = upCoordinateAt(space, workspace.probe().y);
    }
    doc::changeKind(body, kind);
    return body;
}

doc::WaterBody startingWater(const Workspace& workspace, WaterKind kind, Vec3 around) {
    const Space& space = workspace.document().space;
    std::vector<Vec2> points{{-200, 0},  {-120, -130}, {60, -150},
                             {200, -40}, {140, 120},   {-60, 110}};
    if (kind == WaterKind::River) {
        points = {{-400, -80}, {-140, 40}, {140, -40}, {400, 80}};
    }
    const double size = kind == WaterKind::Ocean ? 5 : 1;
    for (Vec2& point : points) {
        point = space.level(space.toEngine(
            {std::round(around.x) + size * point.x, 0, std::round(around.z) + size * point.z}));
    }
    return startingWater(workspace, kind, points);
}

} // namespace almanac::editor
