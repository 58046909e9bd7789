#pragma once

#include "render/coast/tiles.h"
#include "runtime/water/water_sampler.h"

namespace almanac::render {

/// The overlay's cells around the middle of a view. They are fixed to the map, with one centred on
/// the origin, and have corners to the north and south. shaders/hexagons.frag draws them.
class Hexagons {
public:
    /// Cells along a side of the table, which is a rhombus on the map.
    static constexpr int side = 144;

    /// A cell is `metres` from one flat side to the other.
    Hexagons(float metres, vec2 focus);

    float metres() const { return m_metres; }
    vec2 centerOf(int column, int row) const;
    /// Row by row: each cell's current along x and z, and how strongly it is drawn. That is 0 on
    /// land, out of view, and where a cell would be under a few `pixelRadians` wide.
    std::vector<vec4> table(WaterSampler& water, std::span<const Whirlpool> extra,
                            const Sight& sight, vec2 levels, float pixelRadians) const;

private:
    float m_metres;
    glm::ivec2 m_first{0};
};

} // namespace almanac::render
