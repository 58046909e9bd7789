#pragma once

#include "runtime/base/vec.h"

#include <cstdint>

namespace almanac {

enum class Axis : std::uint8_t { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// An engine's units, axes and origin. Projects and the C API speak these; the rest of the runtime
/// works in map space (see Vec3). The three axes must lie along different lines.
struct Space {
    double metresPerUnit = 1;
    Axis up = Axis::PlusY;
    Axis north = Axis::MinusZ;
    Axis east = Axis::PlusX;
    Vec3 origin; ///< The engine position of the site, where the height is 0.

    Vec3 toMap(Vec3 enginePosition) const;
    Vec3 toEngine(Vec3 mapPosition) const;
    /// These two only exchange axes, and keep the length.
    Vec3 directionToMap(Vec3 engineDirection) const;
    Vec3 directionToEngine(Vec3 mapDirection) const;

    /// An engine position from its two level coordinates, in x, y, z order, and its coordinate on
    /// the up axis. Polygons and storm paths are written so.
    Vec3 join(Vec2 level, double upCoordinate) const;
    Vec2 level(Vec3 enginePosition) const;
    double upCoordinate(Vec3 enginePosition) const;

    bool operator==(const Space&) const = default;
};

/// The unit vector, in map space, toward a compass bearing and an elevation. The north offset is
/// how far true north lies clockwise from the map's, seen from above. All are degrees.
Vec3 mapDirection(double azimuth, double elevation, double northOffset);

} // namespace almanac
