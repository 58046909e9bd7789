#include "render/overlay/lines.h"

namespace almanac::render {

namespace {

/// Lines are cut a little outside the picture, so that their ends do not show.
constexpr float overscan = 1.04F;

} // namespace

Line circle(vec3 center, vec3 firstArm, vec3 secondArm, int steps) {
    Line line;
    for (int step = 0; step <= steps; ++step) {
        const float angle = 2 * pi * step / steps;
        line.push_back(center + firstArm * std::cos(angle) + secondArm * std::sin(angle));
    }
    return line;
}

Lines clipped(const Lines& lines, vec3 normal) {
    Lines parts;
    for (const Line& line : lines) {
        float before = -1;
        for (std::size_t i = 0; i < line.size(); ++i) {
            const float side = glm::dot(line[i], normal);
            if (side >= 0 && before < 0) {
                parts.emplace_back();
            }
            if (i > 0 && (side < 0) != (before < 0)) {
                parts.back().push_back(glm::mix(line[i - 1], line[i], before / (before - side)));
            }
            if (side >= 0) {
                parts.back().push_back(line[i]);
            }
            before = side;
        }
    }
    return parts;
}

Strokes projected(const View& view, Lines lines) {
    for (Line& line : lines) {
        for (vec3& point : line) {
            point -= view.eye;
        }
    }
    for (const float side : {-1.F, 1.F}) {
        lines = clipped(lines, view.forward * view.tangents.x * overscan + view.right * side);
        lines = clipped(lines, view.forward * view.tangents.y * overscan + view.upward * side);
    }
    View fromOrigin = view;
    fromOrigin.eye = vec3(0);
    Strokes strokes;
    for (const Line& line : lines) {
        QPolygonF& stroke = strokes.emplace_back();
        for (const vec3 point : line) {
            if (const auto place = projected(fromOrigin, point)) {
                stroke << *place;
            }
        }
    }
    return strokes;
}

std::optional<QPointF> projected(const View& view, vec3 point) {
    // This keeps out what is behind the eye, and what would land far beyond the picture's edge.
    const bool isAhead = view.depth(point) > 0.5F * glm::distance(point, view.eye);
    return isAhead ? std::optional(view.project(point)) : std::nullopt;
}

double nearestAlong(const QLineF& segment, QPointF point) {
    const QPointF way = segment.p2() - segment.p1();
    const double squared = std::max(QPointF::dotProduct(way, way), 1e-12);
    return std::clamp(QPointF::dotProduct(point - segment.p1(), way) / squared, 0.0, 1.0);
}

double pixelsTo(const Strokes& strokes, QPointF point) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const QPolygonF& stroke : strokes) {
        for (qsizetype i = 1; i < stroke.size(); ++i) {
            const QLineF segment(stroke[i - 1], stroke[i]);
            nearest = std::min(nearest,
                               pixelsBetween(segment.pointAt(nearestAlong(segment, point)), point));
        }
    }
    return nearest;
}

} // namespace almanac::render
