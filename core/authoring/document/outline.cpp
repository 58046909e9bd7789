#include "authoring/document/outline.h"

#include <algorithm>

namespace almanac::doc {

namespace {

struct Edge {
    Vec2 from;
    Vec2 to;
    std::size_t index;

    double west() const { return std::min(from.x, to.x); }
    double east() const { return std::max(from.x, to.x); }
    double north() const { return std::min(from.z, to.z); }
    double south() const { return std::max(from.z, to.z); }

    /// Its sign tells which side of the edge a point is on.
    double side(Vec2 point) const {
        return (to.x - from.x) * (point.z - from.z) - (to.z - from.z) * (point.x - from.x);
    }
    bool parts(const Edge& other) const { return side(other.from) * side(other.to) <= 0; }
    bool doublesBack(const Edge& next) const {
        return side(next.to) == 0 && dot(to - from, next.to - next.from) < 0;
    }
};

/// For edges that overlap from west to east.
bool meet(const Edge& a, const Edge& b, std::size_t count) {
    if (a.north() > b.south() || b.north() > a.south()) {
        return false;
    }
    if ((a.index + 1) % count == b.index) {
        return a.doublesBack(b);
    }
    if ((b.index + 1) % count == a.index) {
        return b.doublesBack(a);
    }
    return a.parts(b) && b.parts(a);
}

} // namespace

std::vector<Vec2> withoutRepeats(std::vector<Vec2> outline) {
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    if (outline.size() > 1 && outline.front() == outline.back()) {
        outline.pop_back();
    }
    return outline;
}

std::optional<std::pair<Vec2, Vec2>> findCrossing(const std::vector<Vec2>& outline) {
    std::vector<Edge> edges;
    edges.reserve(outline.size());
    for (std::size_t index = 0; index < outline.size(); ++index) {
        edges.push_back({outline[index], outline[(index + 1) % outline.size()], index});
    }
    std::ranges::stable_sort(edges, {}, &Edge::west);
    for (auto a = edges.begin(); a != edges.end(); ++a) {
        for (auto b = a + 1; b != edges.end() && b->west() <= a->east(); ++b) {
            if (meet(*a, *b, edges.size())) {
                return std::pair(a->from, b->from);
            }
        }
    }
    return std::nullopt;
}

} // namespace almanac::doc
