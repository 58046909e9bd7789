#pragma once

#include "runtime/base/vec.h"

namespace almanac::render {

/// In map space. The heading is clockwise from the map's north and the pitch above level.
struct CameraPose {
    Vec3 position;
    double headingDegrees = 0;
    double pitchDegrees = 0;

    bool operator==(const CameraPose&) const = default;
};

} // namespace almanac::render
