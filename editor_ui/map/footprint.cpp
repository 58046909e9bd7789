#include "editor_ui/map/footprint.h"

#include "editor_ui/map/layer.h"

#include <QPen>

#include <bit>
#include <numbers>

namespace almanac::editor::maps {

namespace {

/// From above a box is the sum of its three edges: walk them by angle, and then back.
std::vector<Vec2> boxOutline(const Box& box) {
    const std::array axes = boxAxes(box);
    std::vector<Vec2> edges{fromAbove(axes[0]) * box.size.x, fromAbove(axes[1]) * box.size.y,
                            fromAbove(axes[2]) * box.size.z};
    std::erase(edges, Vec2{});
    Vec2 corner = fromAbove(box.center);
    for (Vec2& edge : edges) {
        edge = edge * (std::pair(edge.z, edge.x) < std::pair(0.0, 0.0) ? -1 : 1);
        corner = corner - edge * 0.5;
    }
    std::ranges::sort(edges, {}, [](Vec2 edge) { return std::atan2(std::abs(edge.z), edge.x); });
    std::vector<Vec2> corners;
    for (const double sign : {1, -1}) {
        for (const Vec2 edge : edges) {
            corners.push_back(std::exchange(corner, corner + edge * sign));
        }
    }
    return corners;
}

Footprint outlined(std::vector<Vec2> corners) {
    const Bounds bounds = boundsOf(corners);
    const Vec2 middle = middleOf(bounds);
    double twiceArea = 0;
    Vec2 moment;
    Vec2 from = corners.back() - middle;
    for (const Vec2 corner : corners) {
        const Vec2 to = corner - middle;
        const double cross = from.x * to.z - to.x * from.z;
        twiceArea += cross;
        moment = moment + (from + to) * cross;
        from = to;
    }
    const Vec2 centroid = middle + moment * (twiceArea != 0 ? 1 / (3 * twiceArea) : 0);
    return {.corners = std::move(corners),
            .center = bounds.contains(centroid) ? centroid : middle,
            .area = std::abs(twiceArea) / 2,
            .bounds = bounds};
}

Footprint masked(const Mask& mask) {
    const Stencil& stencil = *mask.stencil;
    double count = 0;
    stencil.visitSquares([&](int, int, int side, std::uint64_t pixels) {
        count += side * (side * std::popcount(pixels) / 64.0);
    });
    return {.center = mask.fromPixels(stencil.insidePoint()),
            .area = count * mask.pixelSize() * mask.pixelSize(),
            .bounds = {mask.fromPixels(stencil.low()), mask.fromPixels(stencil.high())},
            .mask = mask};
}

Vec2 farthestIn(const Mask& mask, Vec2 direction) {
    Vec2 best = mask.stencil->insidePoint();
    const auto consider = [&](Vec2 corner, double side) {
        const Vec2 at = corner + Vec2{direction.x > 0 ? side : 0, direction.z > 0 ? side : 0};
        best = dot(at, direction) > dot(best, direction) ? at : best;
    };
    mask.stencil->visitSquares([&](int x, int z, int side, std::uint64_t pixels) {
        const Vec2 corner{1.0 * x, 1.0 * z};
        if (~pixels == 0) {
            consider(corner, side);
        } else if (dot(corner - best, direction) > -2 * side) {
            for (; pixels != 0; pixels &= pixels - 1) {
                const int row = std::countr_zero(pixels) / side;
                const int column = std::countr_zero(pixels) % side;
                consider(corner + Vec2{1.0 * column, 1.0 * row}, 1);
            }
        }
    });
    return mask.fromPixels(best);
}

QPolygonF asPolygon(const std::vector<Vec2>& points) {
    return MapTransform{.metresPerPixel = 1}.toPixels(points);
}

} // namespace

std::optional<Footprint> Footprint::of(const Shape& mapShape) {
    Footprint footprint;
    if (const auto* sphere = std::get_if<Sphere>(&mapShape)) {
        const Vec2 center = fromAbove(sphere->center);
        const double radius = std::abs(sphere->radius);
        footprint = {{},
                     center,
                     radius,
                     std::numbers::pi * radius * radius,
                     Bounds{center, center}.grown(radius)};
    } else if (const auto* mask = std::get_if<Mask>(&mapShape)) {
        if (!mask->stencil || mask->stencil->empty() || mask->width <= 0) {
            return std::nullopt;
        }
        footprint = masked(*mask);
    } else {
        const auto* box = std::get_if<Box>(&mapShape);
        const auto* polygon = std::get_if<Polygon>(&mapShape);
        std::vector<Vec2> corners = box       ? boxOutline(*box)
                                    : polygon ? polygon->points
                                              : std::vector<Vec2>();
        if (corners.empty()) {
            return std::nullopt;
        }
        footprint = outlined(std::move(corners));
    }
    return isDrawable(footprint.bounds) ? std::optional(std::move(footprint)) : std::nullopt;
}

double Footprint::distanceTo(Vec2 point) const {
    if (mask) {
        const double beyond = (lengthOf(point - center) + mask->width) / mask->pixelSize();
        return mask->stencil->distance(mask->toPixels(point), beyond).value_or(beyond) *
               mask->pixelSize();
    }
    if (isCircle()) {
        return std::max(lengthOf(point - center) - radius, 0.0);
    }
    return asPolygon(corners).containsPoint({point.x, point.z}, Qt::OddEvenFill)
               ? 0
               : distanceToLine(corners, true, point);
}

Vec2 Footprint::farthest(Vec2 direction) const {
    if (mask) {
        return farthestIn(*mask, direction);
    }
    return isCircle() ? center + direction * radius
                      : std::ranges::max(corners, {}, [=](Vec2 at) { return dot(at, direction); });
}

QPainterPath Footprint::path(const MapTransform& view) const {
    QPainterPath path;
    if (isCircle()) {
        path.addEllipse(view.toPixels(bounds));
    } else {
        path.addPolygon(view.toPixels(corners));
        path.closeSubpath();
    }
    return path;
}

QPainterPath Footprint::bandEdge(const MapTransform& view, double metres) const {
    // Uniting paths takes time by the square of their corners.
    constexpr std::size_t mostCorners = 100;
    QPainterPath edge;
    if (isCircle()) {
        edge.addEllipse(view.toPixels(bounds.grown(metres)));
    } else if (corners.size() <= mostCorners) {
        const QPainterPathStroker stroker(
            QPen(Qt::black, 2 * view.pixels(metres), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        edge = stroker.createStroke(path(view)).united(path(view));
    }
    return edge;
}

Bounds pictureBounds(const Mask& mask) {
    return {mask.fromPixels({}),
            mask.fromPixels({1.0 * mask.stencil->width(), 1.0 * mask.stencil->height()})};
}

} // namespace almanac::editor::maps
