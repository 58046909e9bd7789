#pragma once

#include "render/stage/mesh.h"

/// Earth's air, after Hillaire, "A Scalable and Production Ready Sky and Atmosphere Rendering
/// Technique" (2020). Light is relative to that of the source above the air.
namespace almanac::render {

/// The share of a source's light that reaches a height, from the sine of its elevation.
vec3 airTransmittance(float heightKm, float sinElevation);

/// The clear sky's radiance as seen from the ground.
struct SkyView {
    static constexpr int side = 40;

    /// A row's elevation is 90 degrees times the square of its place from 0 to 1, and a column's
    /// azimuth from the source is 180 degrees times that square.
    std::vector<vec3> radiance = std::vector<vec3>(side * side);
    /// The even radiance that would light level ground as this sky does.
    vec3 mean{0};
};

SkyView skyView(float sinSourceElevation);

} // namespace almanac::render
