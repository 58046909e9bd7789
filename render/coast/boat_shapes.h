#pragma once

#include "render/stage/mesh.h"

namespace almanac::render {

/// Where a boat lies. Its position is the middle of its waterline.
struct BoatPlacing {
    float length;
    vec3 position;
    vec3 forward;
    vec3 upward;
    std::uint32_t livery; ///< Any number: it chooses the hull's colour.
};

/// A rowing boat, a sloop, a trawler or a schooner, by its length, for Shading::Level.
void addBoat(Mesh& mesh, const BoatPlacing& boat);

} // namespace almanac::render
