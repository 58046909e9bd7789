#include "editor_ui/map/layer.h"

#include "runtime/base/math.h"

namespace almanac::editor::maps {

HeldLine::HeldLine(std::vector<Vec2> levels, bool isClosed, const PointsIn& pointsIn)
    : points(std::move(levels)), closed(isClosed),
      point([pointsIn](doc::Document& document, std::ptrdiff_t index) -> Vec2& {
          return pointsIn(document)[index];
      }),
      insert([pointsIn](doc::Document& document, std::ptrdiff_t index) -> Vec2& {
          std::vector<Vec2>& own = pointsIn(document);
          return *own.emplace(own.begin() + index);
      }),
      erase([pointsIn](doc::Document& document, std::ptrdiff_t index) {
          std::vector<Vec2>& own = pointsIn(document);
          own.erase(own.begin() + index);
      }) {}

void addPointGrips(std::vector<Grip>& grips, const Sheet& sheet, const HeldLine& line) {
    constexpr double shortestSplitPixels = 30;
    constexpr auto pieces = static_cast<std::ptrdiff_t>(doc::splinePieces);
    const std::ptrdiff_t count = std::ssize(line.points);
    const auto add = [&](Grip::Kind kind, Vec2 at, const QString& label, const auto& find,
                         std::ptrdiff_t index) {
        grips.push_back({.kind = kind,
                         .at = at,
                         .label = label,
                         .move =
                             [find, index](doc::Document& document, const Aim& aim) {
                                 return aim.sheet.placeText(find(document, index) = aim.level());
                             },
                         .pressed = std::bind_front(line.pressed, index)});
    };
    const Bounds seen = sheet.view.visible();
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        if (const Vec2 at = sheet.toMap(line.points[index]); seen.contains(at)) {
            add(Grip::Kind::Point, at, Layer::tr("Move point"), line.point, index);
            if (count > line.fewest) {
                grips.back().remove = [erase = line.erase, index](doc::Document& document) {
                    erase(document, index);
                };
            }
        }
    }
    // A spline leaves out points that repeat, and then does not line up with them.
    const bool curved =
        std::ssize(line.spline) == (line.closed ? count * pieces : (count - 1) * pieces + 1);
    for (std::ptrdiff_t next = 1; next < count + (line.closed ? 1 : 0); ++next) {
        const Vec2 from = sheet.toMap(line.points[next - 1]);
        const Vec2 to = sheet.toMap(line.points[next % count]);
        const Vec2 at = curved ? line.spline[next * pieces - pieces / 2] : (from + to) * 0.5;
        if (sheet.view.pixels(lengthOf(to - from)) >= shortestSplitPixels && seen.contains(at)) {
            add(Grip::Kind::NewPoint, at, Layer::tr("Add point"), line.insert, next);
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
