#pragma once

#include "runtime/time/calendar.h"

namespace almanac {

/// What a clock on the wall shows.
struct WallTime {
    Date date;
    GameTime msOfDay = 0;

    bool operator==(const WallTime&) const = default;
};

/// The zone's offset without daylight saving. Curves follow this, so the weather never jumps.
GameTime standardOffsetMs(const Place& place);

/// The wall clock's offset at a time, daylight saving included.
GameTime wallOffsetMs(const Calendar& calendar, const Place& place, GameTime time);

WallTime toWall(const Calendar& calendar, const Place& place, GameTime time);

/// A time in the missing hour moves forward by the shift (02:30 is 03:30). A time in the doubled
/// hour is its first occurrence.
GameTime fromWall(const Calendar& calendar, const Place& place, WallTime wall);

} // namespace almanac
