#pragma once

#include "runtime/ground/physics.h"
#include "runtime/timeline/schedule.h"

namespace almanac {

/// The water level (see stepWater()) that the calendar's travelling storms have left at a point.
/// A stack's history knows no positions, so this follows each storm's mean rain over the point by
/// itself, through the last two days of the ground's grid, and dries it in standard air.
double stormWake(const Pack& pack, Schedule& schedule, const GroundGrid& grid,
                 const Settings& settings, Vec2 point, GameTime time);

/// Whether that can be above 0 anywhere.
bool anyStormWake(const Pack& pack, Schedule& schedule, const GroundGrid& grid, GameTime time);

} // namespace almanac
