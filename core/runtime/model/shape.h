#pragma once

#include "runtime/base/heap.h"
#include "runtime/base/vec.h"

#include <variant>

namespace almanac {

/// Everywhere.
struct Unbound {
    bool operator==(const Unbound&) const = default;
};

struct Sphere {
    Vec3 center;
    double radius = 100;

    bool operator==(const Sphere&) const = default;
};

/// Rolled about the north axis (east side down), pitched about the east axis (north side up), then
/// turned about the up axis (clockwise from above), in degrees.
struct Box {
    Vec3 center;
    Vec3 size{200, 200, 200}; ///< Whole edge lengths.
    double yaw = 0;
    double pitch = 0;
    double roll = 0;

    bool operator==(const Box&) const = default;
};

/// An outline that does not cross itself, in either winding, between two heights.
struct Polygon {
    static constexpr double noBound = 1e12;

    Vector<Vec2> points;
    double bottom = -noBound;
    double top = noBound;

    bool operator==(const Polygon&) const = default;
};

using Shape = std::variant<Unbound, Sphere, Box, Polygon>;

struct Space;

/// A shape given in an engine's coordinates, in map space; and back.
Shape toMap(const Shape& shape, const Space& space);
Shape toEngine(const Shape& shape, const Space& space);

/// A box's own x, y and z axes, in map space.
std::array<Vec3, 3> boxAxes(const Box& box);

} // namespace almanac
