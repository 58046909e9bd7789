#pragma once

#include "render/stage/mesh.h"

namespace almanac::render {

/// A tiling volume of 64 texels a side, as 8 by 8 slices that each have a border of one texel. Red
/// is a cloud's billows and blue its finer curls. Green and alpha are the same in the next slice,
/// so that one read gives a point of the volume. Made on the first call.
const Picture& cloudNoise();

} // namespace almanac::render
