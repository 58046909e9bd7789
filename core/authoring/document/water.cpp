#include "authoring/document/water.h"

#include "authoring/document/outline.h"
#include "runtime/base/math.h"

namespace almanac::doc {

namespace {

/// The span from b to c of a centripetal Catmull-Rom spline, which makes no loop or cusp within a
/// span (Yuksel, Schaefer and Keyser 2011).
class Span {
public:
    Span(Vec2 a, Vec2 b, Vec2 c, Vec2 d) : m_from(b), m_chord(c - b) {
        const double before = knotGap(b - a);
        const double own = knotGap(m_chord);
        const double after = knotGap(d - c);
        m_leaving = m_chord + ((b - a) * (1 / before) - (c - a) * (1 / (before + own))) * own;
        m_arriving = m_chord + ((d - c) * (1 / after) - (d - b) * (1 / (own + after))) * own;
    }

    Vec2 at(double t) const {
        return m_from + m_chord * (t * t * (3 - 2 * t)) + m_leaving * (t * (1 - t) * (1 - t)) -
               m_arriving * (t * t * (1 - t));
    }

private:
    static double knotGap(Vec2 step) {
        return std::max(std::sqrt(std::sqrt(dot(step, step))), 1e-9);
    }

    Vec2 m_from;
    Vec2 m_chord;
    Vec2 m_leaving;
    Vec2 m_arriving;
};

double shareOfSpan(std::size_t piece) { return static_cast<double>(piece) / splinePieces; }

} // namespace

bool appliesTo(WaterKind kind, std::string_view key) {
    if (key == "id" || key == "kind") {
        return true;
    }
    if (key == "outline" || key == "course") {
        return (kind == WaterKind::River) == (key == "course");
    }
    if (key == "level" || key == "shelf") {
        return kind == WaterKind::Ocean || kind == WaterKind::Lake;
    }
    if (key == "gauge" || key == "freeze_days") {
        return kind == (key == "gauge" ? WaterKind::Ocean : WaterKind::Lake);
    }
    return kind != WaterKind::Island;
}

std::vector<Vec2> closedSpline(const std::vector<Vec2>& points) {
    std::vector<Vec2> own = withoutRepeats(points);
    const std::size_t count = own.size();
    if (count < 3) {
        return own;
    }
    std::vector<Vec2> line;
    line.reserve(count * splinePieces);
    for (std::size_t index = 0; index < count; ++index) {
        const Span span(own[(index + count - 1) % count], own[index], own[(index + 1) % count],
                        own[(index + 2) % count]);
        for (std::size_t piece = 0; piece < splinePieces; ++piece) {
            line.push_back(span.at(shareOfSpan(piece)));
        }
    }
    return line;
}

std::vector<RiverPoint> riverSpline(const std::vector<RiverPoint>& points) {
    std::vector<RiverPoint> line;
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
        const RiverPoint& from = points[index];
        const RiverPoint& to = points[index + 1];
        const Vec2 chord = to.at - from.at;
        const Span span(index > 0 ? points[index - 1].at : from.at - chord, from.at, to.at,
                        index + 2 < points.size() ? points[index + 2].at : to.at + chord);
        std::array<double, splinePieces + 1> travelled{};
        for (std::size_t piece = 0; piece < splinePieces; ++piece) {
            const Vec2 step = span.at(shareOfSpan(piece + 1)) - span.at(shareOfSpan(piece));
            travelled[piece + 1] = travelled[piece] + std::sqrt(dot(step, step));
        }
        for (std::size_t piece = 0; piece < splinePieces && travelled.back() > 0; ++piece) {
            const double share = travelled[piece] / travelled.back();
            line.push_back({span.at(shareOfSpan(piece)), math::lerp(from.width, to.width, share),
                            math::lerp(from.height, to.height, share),
                            math::lerp(from.speed, to.speed, share)});
        }
    }
    if (!points.empty()) {
        line.push_back(points.back());
    }
    return line;
}

} // namespace almanac::doc
