#pragma once

#include "render/stage/mesh.h"

#include <functional>

namespace almanac::render {

/// A square of the map's quadtree. Its side is 2 to the power of `level`, in metres.
struct Tile {
    static constexpr int rootLevel = 17;

    int level = 0;
    int x = 0;
    int z = 0;

    auto operator<=>(const Tile&) const = default;

    float side() const { return static_cast<float>(1 << level); }
    vec2 corner() const { return vec2(x, z) * side(); }
    vec2 center() const { return corner() + side() / 2; }
    /// From its centre to a corner.
    float radius() const { return 0.7072F * side(); }
    float distanceFrom(vec2 point) const;

    Tile parent() const { return {level + 1, x >> 1, z >> 1}; }
    Tile child(int index) const { return {level - 1, 2 * x + index % 2, 2 * z + index / 2}; }
    /// West, east, north and south.
    std::array<Tile, 4> neighbours() const;
};

/// A leaf of the tree. The leaves beside it are half, once or twice its size.
struct Patch {
    Tile tile;
    std::array<bool, 4> meetsCoarser{}; ///< In the order of neighbours().

    /// Three indices for each, into a grid of `cells` + 1 points a side, row by row from the north.
    /// Along a coarser leaf it uses only the points that both have, which leaves no crack.
    std::vector<std::uint32_t> triangles(int cells) const;
    /// The same edges, joined to the middle: enough for a tile that is flat.
    std::vector<std::uint32_t> fan(int cells) const;
};

using TileTest = std::function<bool(const Tile&)>;

/// The wanted leaves, nearest first. They cover at least 65 km in every direction from `center`.
std::vector<Patch> layPatches(vec2 center, const TileTest& isWanted, const TileTest& shouldSplit);

/// What tiles are chosen for.
struct Sight {
    vec3 eye{0};
    glm::mat4 worldToClip{1};
    float clearance = 0; ///< Of the eye, over the land or the water.

    bool operator==(const Sight&) const = default;

    /// False only if all of the box lies beyond one edge of the picture.
    bool sees(vec3 low, vec3 high) const;
    bool sees(const Tile& tile, vec2 heights) const;
    float distanceTo(const Tile& tile) const;
};

} // namespace almanac::render
