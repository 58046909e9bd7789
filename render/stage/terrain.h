#pragma once

#include "render/stage/mesh.h"
#include "render/stage/warped_grid.h"

namespace almanac::render {

constexpr float seaLevel = -9;

/// The built-in land: a village green at the origin, the sea to the south, a bay to the west, a
/// marsh to the east, and hills to the north with high ranges behind them.
class Terrain {
public:
    static constexpr WarpedGrid grid{1025, 600, 14000};

    Terrain();

    float height(vec2 at) const;
    vec3 normal(vec2 at) const;
    /// How thickly trees stand, 0 to 1.
    float forest(vec2 at) const;

    /// With every `stride`th point of the grid, and nothing of the deep sea bed.
    Mesh mesh(int stride) const;
    /// Over the grid: the normal's x and z, how hollow the land is, and the forest.
    Picture map() const;

private:
    float heightAt(int column, int row) const;
    vec3 normalAt(int column, int row) const;

    std::vector<float> m_metres;
    std::vector<float> m_heights;
};

/// Metres from the middle of the lane that runs through the village. shaders/terrain.frag paints
/// it.
float distanceFromLane(vec2 at);

} // namespace almanac::render
