#pragma once

#include "runtime/model/water.h"
#include "runtime/shores/line_tree.h"

#include <optional>

namespace almanac {

/// What never changes at a point. All of it is continuous, but for `body`.
struct WaterSpot {
    /// The index of the water here; on land, of the nearest within reach. Never an island's.
    std::optional<std::size_t> body;
    double shore = 0;    ///< Metres to the shore, up to the reach: above 0 in water, below on land.
    double level = 0;    ///< The surface's height at rest.
    Vec2 levelSlope;     ///< Its rise for each metre along x and z.
    double depth = 0;    ///< From the level to the bed.
    double exposure = 0; ///< The share of the body's waves that reach here: 0 at its edge.
    Vec2 exposureSlope;
    Vec2 flow; ///< A river's, in m/s.

    bool isWater() const { return shore > 0; }
};

/// Where a model's water lies. Immutable; positions are in map space.
class Waters {
public:
    /// The model's water must outlive this.
    explicit Waters(const Water& water);

    /// Shores are looked for as far as `reach` metres, or further where the water needs it. A
    /// longer reach costs more, and changes only `shore`, and on land `body` and `level`.
    WaterSpot at(Vec2 point, double reach = 0) const;

private:
    struct Standing;
    struct Line {
        LineTree tree;
        double widest; ///< Of a river.
    };

    Standing standingAt(Vec2 point, double reach) const;
    void addRivers(WaterSpot& spot, const Standing& standing, Vec2 point, double reach) const;

    const Water* m_water;
    Vector<Line> m_lines; ///< By body.
    double m_leastReach = 1;
};

} // namespace almanac
