#pragma once

#include "render/coast/boat_shapes.h"

#include <functional>

namespace almanac {
class Coordinator;
}

namespace almanac::render {

/// Asked in each frame for the boats as they lie now. It is told a point ahead of the camera.
using BoatSource = std::function<std::vector<BoatPlacing>(Coordinator& coordinator, vec2 ahead)>;

/// The switches of the sea view. None is part of a project.
struct SeaSettings {
    static constexpr double smallestCell = 0.5;
    static constexpr double largestCell = 2000;
    static constexpr double smallestPull = 2;
    static constexpr double largestPull = 5000;

    bool showsCurrents = false;
    double cellMetres = 8;
    double pullMetres = 40; ///< The radius of the mouse's pull.
    BoatSource boats{};
};

} // namespace almanac::render
