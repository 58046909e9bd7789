#include "editor_ui/share/outlines.h"

#include "editor_ui/map/footprint.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>

namespace almanac::editor::share {

namespace {

constexpr int circlePoints = 96;
constexpr int mostCellsAcross = 512;
/// The smallest of a speckled mask's are left out.
constexpr std::size_t mostRings = 400;

/// Keeps the points between two that stray from the line through them (Douglas and Peucker, 1973).
Ring simplified(const Ring& ring, double tolerance) {
    std::vector<bool> kept(ring.size());
    const std::size_t half = ring.size() / 2;
    kept[0] = kept[half] = true;
    std::vector<std::pair<std::size_t, std::size_t>> open{{0, half}, {half, ring.size()}};
    while (!open.empty()) {
        const auto [from, to] = open.back();
        open.pop_back();
        const Vec2 along = ring[to % ring.size()] - ring[from];
        std::size_t farthest = from;
        double most = tolerance * std::hypot(along.x, along.z);
        for (std::size_t index = from + 1; index < to; ++index) {
            const Vec2 off = ring[index] - ring[from];
            if (const double away = std::abs(along.x * off.z - along.z * off.x); away > most) {
                most = away;
                farthest = index;
            }
        }
        if (farthest != from) {
            kept[farthest] = true;
            open.emplace_back(from, farthest);
            open.emplace_back(farthest, to);
        }
    }
    Ring result;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        if (kept[index]) {
            result.push_back(ring[index]);
        }
    }
    return result.size() >= 3 ? result : ring;
}

/// Walks around a mask's cells with the inside on its right, through the middles of their edges.
class MaskTracer {
public:
    explicit MaskTracer(const Mask& mask) : m_mask(mask), m_low(mask.stencil->low()) {
        const Vec2 size = mask.stencil->high() - m_low;
        m_cell = std::ceil(std::max(size.x, size.z) / mostCellsAcross);
        m_columns = static_cast<int>(std::ceil(size.x / m_cell));
        m_rows = static_cast<int>(std::ceil(size.z / m_cell));
        m_inside.resize(indexOf(0, m_rows));
        m_walked.resize(m_inside.size());
        for (int z = 0; z < m_rows; ++z) {
            for (int x = 0; x < m_columns; ++x) {
                const Vec2 middle = m_low + Vec2{x + 0.5, z + 0.5} * m_cell;
                m_inside[indexOf(x, z)] =
                    mask.stencil->holds(static_cast<int>(std::min(middle.x, m_low.x + size.x - 1)),
                                        static_cast<int>(std::min(middle.z, m_low.z + size.z - 1)));
            }
        }
    }

    std::vector<Ring> rings() {
        std::vector<Ring> found;
        for (int z = 0; z < m_rows; ++z) {
            for (int x = 0; x < m_columns; ++x) {
                if (holds(x, z) && !holds(x, z - 1) && !m_walked[indexOf(x, z)]) {
                    found.push_back(walkFrom(x, z));
                }
            }
        }
        std::ranges::stable_sort(found, std::greater(), [](const Ring& of) { return of.size(); });
        found.resize(std::min(found.size(), mostRings));
        for (Ring& ring : found) {
            ring = simplified(ring, 0.3);
            for (Vec2& point : ring) {
                point = m_mask.fromPixels(m_low + point * m_cell);
            }
        }
        return found;
    }

private:
    std::size_t indexOf(int x, int z) const { return static_cast<std::size_t>(z) * m_columns + x; }

    bool holds(int x, int z) const {
        return x >= 0 && z >= 0 && x < m_columns && z < m_rows && m_inside[indexOf(x, z)];
    }

    /// Eastward along the northern edge of that cell.
    Ring walkFrom(int startX, int startZ) {
        // For east, south, west and north: the step, and the cell on its right.
        constexpr std::array<std::array<int, 4>, 4> ways{
            {{1, 0, 0, 0}, {0, 1, -1, 0}, {-1, 0, -1, -1}, {0, -1, 0, -1}}};
        Ring ring;
        int x = startX;
        int z = startZ;
        std::size_t way = 0;
        const auto rightOf = [&](std::size_t of) {
            return holds(x + ways[of][2], z + ways[of][3]);
        };
        do {
            if (way == 0) {
                m_walked[indexOf(x, z)] = true;
            }
            ring.push_back({x + ways[way][0] / 2.0, z + ways[way][1] / 2.0});
            x += ways[way][0];
            z += ways[way][1];
            const std::size_t left = (way + 3) % 4;
            way = !rightOf(way) ? (way + 1) % 4 : rightOf(left) ? left : way;
        } while (x != startX || z != startZ || way != 0);
        return ring;
    }

    const Mask& m_mask;
    Vec2 m_low;
    double m_cell = 1; ///< In pixels.
    int m_columns = 0;
    int m_rows = 0;
    std::vector<bool> m_inside;
    std::vector<bool> m_walked; ///< The cell's northern edge.
};

} // namespace

std::vector<Ring> ringsOf(const Shape& shape) {
    const std::optional<maps::Footprint> footprint = maps::Footprint::of(shape);
    if (!footprint) {
        return {};
    }
    if (footprint->mask) {
        std::vector<Ring> rings = MaskTracer(*footprint->mask).rings();
        // One that falls between the cells must not pass for one that lies everywhere.
        return rings.empty() ? ringsOf(Sphere{{footprint->center.x, 0, footprint->center.z},
                                              footprint->mask->pixelSize()})
                             : rings;
    }
    Ring ring = footprint->corners;
    for (int index = 0; footprint->isCircle() && index < circlePoints; ++index) {
        const double angle = 2 * std::numbers::pi * index / circlePoints;
        ring.push_back(footprint->center +
                       Vec2{std::cos(angle), std::sin(angle)} * footprint->radius);
    }
    return {ring};
}

} // namespace almanac::editor::share
