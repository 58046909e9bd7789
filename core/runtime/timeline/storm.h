#pragma once

#include "runtime/model/sample.h"
#include "runtime/pack/tables.h"

namespace almanac {

/// For a clip that has a storm.
const StormTable& stormOf(const TimelineTable& timeline, std::size_t clip);

/// A clip's storm, some milliseconds after the clip began. Its timeline and strength are not set.
ActiveStorm placeStorm(const Clip& clip, const StormTable& table, double msIntoClip);

/// Each from 0 to 1.
struct StormReach {
    double body = 0;      ///< Full out to 60% of the radius, and none beyond it.
    double beyondEye = 1; ///< None in the middle of the eye, and full from just outside it.
};

StormReach stormReach(const ActiveStorm& storm, Vec2 point);

/// The circling wind in m/s, in map space, before the storm's reach is applied. It turns
/// anticlockwise in the northern hemisphere and clockwise in the southern, and spirals inward.
Vec2 stormWind(const ActiveStorm& storm, Vec2 point, bool northern);

} // namespace almanac
