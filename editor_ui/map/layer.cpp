#include "editor_ui/map/layer.h"

#include "runtime/base/math.h"

namespace almanac::editor::maps {

void addPointGrips(std::vector<Grip>& grips, const Sheet& sheet, const std::vector<Vec2>& points,
                   bool closed, const PointsIn& pointsIn) {
    constexpr double shortestSplitPixels = 30;
    const QRectF area = sheet.view.area();
    const std::ptrdiff_t count = std::ssize(points);
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        if (!area.contains(sheet.toPixel(points[index]))) {
            continue;
        }
        Grip& grip = grips.emplace_back(
            Grip{Grip::Kind::Point, sheet.toMap(points[index]), Layer::tr("Move point"),
                 [=](doc::Document& document, const Aim& aim) {
                     return aim.sheet.placeText(pointsIn(document)[index] = aim.level());
                 }});
        if (count > (closed ? 3 : 1)) {
            grip.remove = [=](doc::Document& document) {
                std::vector<Vec2>& own = pointsIn(document);
                own.erase(own.begin() + index);
            };
        }
    }
    for (std::ptrdiff_t next = 1; next < count + (closed ? 1 : 0); ++next) {
        const Vec2 from = sheet.toMap(points[next - 1]);
        const Vec2 to = sheet.toMap(points[next % count]);
        if (sheet.view.pixels(lengthOf(to - from)) >= shortestSplitPixels) {
            grips.push_back({Grip::Kind::NewPoint, (from + to) * 0.5, Layer::tr("Add point"),
                             [=](doc::Document& document, const Aim& aim) {
                                 std::vector<Vec2>& own = pointsIn(document);
                                 return aim.sheet.placeText(
                                     *own.insert(own.begin() + next, aim.level()));
                             }});
        }
    }
}

Vec2 sideInView(const MapTransform& view, double bearing, const std::function<Vec2(Vec2)>& place) {
    const Bounds room = view.visible().grown(-reach * view.metresPerPixel);
    for (const double turn : {0, 180, 90, 270}) {
        if (const Vec2 direction = fromAbove(mapDirection(bearing + turn, 0, 0));
            room.contains(place(direction))) {
            return direction;
        }
    }
    return fromAbove(mapDirection(bearing, 0, 0));
}

double distanceToLine(const std::vector<Vec2>& points, bool closed, Vec2 point) {
    double nearest = lengthOf(point - points.front());
    Vec2 from = closed ? points.back() : points.front();
    for (const Vec2 to : points) {
        const Vec2 edge = to - from;
        const double along = dot(point - from, edge) / std::max(dot(edge, edge), 1e-30);
        nearest = std::min(nearest, lengthOf(point - from - edge * math::saturate(along)));
        from = to;
    }
    return nearest;
}

Vec2 nearestOf(const std::vector<Vec2>& points, Vec2 point) {
    return std::ranges::min(points, {}, [point](Vec2 each) { return lengthOf(each - point); });
}

bool isDrawable(const Bounds& bounds) {
    const Bounds world = Bounds{}.grown(4 * limits::metres);
    return world.contains(bounds.low) && world.contains(bounds.high);
}

} // namespace almanac::editor::maps
