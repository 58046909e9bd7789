#pragma once

#include "render/stage/mesh.h"

/// The two tiling textures of the water's shader. Each is made on the first call.
namespace almanac::render {

/// Waves that run toward +x, with 6 to 24 lengths to the tile. Red and green are their slope now,
/// and blue and alpha a quarter of a period on, so that turning one into the other makes each wave
/// travel its own way. A slope of one standard deviation is 1/8 away from a half.
const Picture& rippleTile();

/// Red is the lace of foam, spread evenly from 0 to 1, and green its bubbles. Blue is the cracks of
/// ice, and alpha a number for each plate between them.
const Picture& foamTile();

} // namespace almanac::render
