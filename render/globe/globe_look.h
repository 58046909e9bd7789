#pragma once

#include "render/planet/planet_surface.h"

#include <QString>

#include <array>

namespace almanac::render {

enum class MapKind : std::uint8_t { Day, Night, Water, Cloud };
constexpr std::size_t mapKinds = 4;

/// What the globe's maps are read or made from.
struct MapSources {
    std::array<QString, mapKinds> files{}; ///< By MapKind; an empty one is not given.
    bool isEarth = true;                   ///< Otherwise, what is not given is generated.
    SurfaceRecipe recipe{};                ///< Its seed also draws the clouds.

    bool operator==(const MapSources&) const = default;
};

/// doc::Globe describes these.
struct GlobeLook {
    MapSources maps{};
    vec3 airColor{0.175F, 0.407F, 1}; ///< Linear.
    double iceLatitude = 70;
    double cityLights = 1;
    double cloudCover = 0.5;
    double lowCloudSpeed = 12;
    double highCloudSpeed = 30;

    bool operator==(const GlobeLook&) const = default;
};

/// What is drawn over the planet.
struct GlobeGuides {
    bool pins = true; ///< With the sun's path at the one that is selected.
    bool graticule = false;
    bool circles = false; ///< The tropics and the polar circles.
    bool subsolarPoint = false;
};

/// The place that the camera stands over, in degrees, with north up.
struct GlobeCamera {
    static constexpr double leastZoom = 0.5;
    static constexpr double mostZoom = 6;

    double latitude = 0;
    double longitude = 0;
    double zoom = 1; ///< At 1, the whole planet just fits.

    bool operator==(const GlobeCamera&) const = default;
};

} // namespace almanac::render
