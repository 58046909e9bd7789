#pragma once

#include "render/stage/mesh.h"
#include "runtime/base/hash.h"

namespace almanac::render {

/// Its colours are sRGB, from 0 to 1.
struct SurfaceRecipe {
    Hash seed = 1;
    float oceanShare = 0.65F;
    vec3 sea{0.05F, 0.16F, 0.33F};
    vec3 plants{0.22F, 0.35F, 0.14F};
    vec3 desert{0.78F, 0.65F, 0.43F};

    bool operator==(const SurfaceRecipe&) const = default;
};

struct PlanetSurface {
    Picture day;   ///< sRGB, with no ice but on the peaks.
    Picture night; ///< sRGB: towns, mostly on green coasts.
    Picture
        water; ///< Red is water. Green and blue are the rise to the east and north, around a half.
};

PlanetSurface makePlanetSurface(const SurfaceRecipe& recipe);

} // namespace almanac::render
