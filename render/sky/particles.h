#pragma once

#include "render/stage/mesh.h"

namespace almanac::render {

/// Quads that shaders/falling.vert makes into drops, flakes, hailstones, dust and splashes. A
/// vertex's x is its quad's number, and its y that number as a share of `count`.
Mesh makeFallingQuads(int count);

/// A branching stepped leader from (0, 1, 0) down to the origin, as ribbons. A vertex's normal is
/// the way that it runs; its traits are how far the leader has come when it gets there, 0 to 1,
/// and its share of the return stroke's light, which is 1 on the trunk.
Mesh makeBolt(std::uint32_t seed);

} // namespace almanac::render
