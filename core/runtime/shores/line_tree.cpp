#include "runtime/shores/line_tree.h"

#include "runtime/base/math.h"

namespace almanac {

namespace {

void grow(LineTree::Bounds& bounds, Vec2 low, Vec2 high) {
    bounds.low = {std::min(bounds.low.x, low.x), std::min(bounds.low.z, low.z)};
    bounds.high = {std::max(bounds.high.x, high.x), std::max(bounds.high.z, high.z)};
}

} // namespace

LineTree::LineTree(Vector<Vec2> points) : m_points(std::move(points)) {
    while (m_leaves * leafPieces + 1 < m_points.size()) {
        m_leaves *= 2;
    }
    m_nodes.resize(2 * m_leaves);
    for (std::size_t piece = 0; piece + 1 < m_points.size(); ++piece) {
        for (const Vec2 end : {m_points[piece], m_points[piece + 1]}) {
            grow(m_nodes[m_leaves + piece / leafPieces], end, end);
        }
    }
    for (std::size_t node = m_nodes.size() - 1; node > 1; --node) {
        grow(m_nodes[node / 2], m_nodes[node].low, m_nodes[node].high);
    }
}

LineTree::Foot LineTree::foot(std::size_t piece, Vec2 point) const {
    const Vec2 run = m_points[piece + 1] - m_points[piece];
    const Vec2 offset = point - m_points[piece];
    const double along = dot(offset, run) / std::max(dot(run, run), 1e-18);
    return {along, offset - run * math::saturate(along)};
}

Vec2 LineTree::awayFromLine(Vec2 point, double reach) const {
    Vec2 nearest{reach, 0};
    double least = reach * reach;
    walk([&](const Bounds& bounds) { return bounds.squaredDistance(point) < least; },
         [&](std::size_t piece) {
             const Vec2 away = foot(piece, point).away;
             if (dot(away, away) < least) {
                 least = dot(away, away);
                 nearest = away;
             }
         });
    return nearest;
}

bool LineTree::encloses(Vec2 point) const {
    bool inside = false;
    walk(
        [&](const Bounds& bounds) {
            return bounds.low.z <= point.z && bounds.high.z > point.z && bounds.high.x > point.x;
        },
        [&](std::size_t piece) {
            const Vec2 a = m_points[piece];
            const Vec2 b = m_points[piece + 1];
            if ((a.z > point.z) != (b.z > point.z) &&
                point.x < a.x + (point.z - a.z) / (b.z - a.z) * (b.x - a.x)) {
                inside = !inside;
            }
        });
    return inside;
}

} // namespace almanac
