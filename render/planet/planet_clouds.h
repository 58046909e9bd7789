#pragma once

#include "render/stage/mesh.h"
#include "runtime/base/hash.h"

namespace almanac::render {

/// In red, each holds the share of the planet over which that layer is thinner than here. Green
/// is a noise around a half.
struct PlanetClouds {
    Picture low;  ///< Fronts that wind into cyclones, tropical clusters and fields of cumulus.
    Picture high; ///< Cirrus along the jet streams.
};

PlanetClouds makePlanetClouds(Hash seed);

} // namespace almanac::render
