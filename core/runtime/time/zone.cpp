#include "runtime/time/zone.h"

#include "runtime/base/math.h"

namespace almanac {

namespace {

/// Clocks are set in whole seconds.
GameTime clockHoursToMs(double hours) { return std::llround(hours * 3600) * secondMs; }

/// A day that the month is too short for is its last one, or its last such weekday.
std::int64_t changeDay(const Calendar& calendar, const ClockChange& change, int year) {
    const std::int64_t first = calendar.dayNumber({year, change.month, 1});
    const std::int64_t last = first + calendar.daysInMonth(year, change.month) - 1;
    if (change.week == 0) {
        return std::min(first + change.day - 1, last);
    }
    const std::int64_t lastSuch = last - math::floorMod(calendar.weekday(last) - change.weekday, 7);
    if (lastSuch < first) {
        return last;
    }
    const std::int64_t firstSuch = first + (lastSuch - first) % 7;
    return change.week < 0 ? lastSuch : std::min(firstSuch + 7 * (change.week - 1), lastSuch);
}

/// The latest such change up to a local time, on the clock that the change is stated in.
GameTime latestChange(const Calendar& calendar, const ClockChange& change, GameTime local) {
    const GameTime hour = clockHoursToMs(change.hour);
    const std::int64_t day = math::floorDiv(local - hour, calendar.dayMs());
    const int year = calendar.date(day).year;
    const std::int64_t thisYear = changeDay(calendar, change, year);
    return (thisYear <= day ? thisYear : changeDay(calendar, change, year - 1)) * calendar.dayMs() +
           hour;
}

GameTime savingShiftMs(const Place& place) {
    return place.daylightSaving ? clockHoursToMs(place.daylightSaving->shiftHours) : 0;
}

} // namespace

GameTime standardOffsetMs(const Place& place) { return clockHoursToMs(place.utcOffsetHours); }

GameTime wallOffsetMs(const Calendar& calendar, const Place& place, GameTime time) {
    const GameTime standard = standardOffsetMs(place);
    if (!place.daylightSaving) {
        return standard;
    }
    const GameTime shift = savingShiftMs(place);
    const GameTime started = latestChange(calendar, place.daylightSaving->start, time + standard);
    const GameTime ended =
        latestChange(calendar, place.daylightSaving->end, time + standard + shift) - shift;
    return started > ended ? standard + shift : standard;
}

WallTime toWall(const Calendar& calendar, const Place& place, GameTime time) {
    const GameTime local = time + wallOffsetMs(calendar, place, time);
    return {calendar.date(math::floorDiv(local, calendar.dayMs())),
            math::floorMod(local, calendar.dayMs())};
}

GameTime fromWall(const Calendar& calendar, const Place& place, WallTime wall) {
    // A date far past the end of time must not overflow.
    const std::int64_t farthestDay = 2 * maxGameTime / calendar.dayMs();
    const std::int64_t day = std::clamp(calendar.dayNumber(wall.date), -farthestDay, farthestDay);
    const GameTime local = day * calendar.dayMs() + wall.msOfDay;
    const GameTime shift = savingShiftMs(place);
    const GameTime larger = standardOffsetMs(place) + std::max<GameTime>(shift, 0);
    const GameTime earlier = local - larger;
    return wallOffsetMs(calendar, place, earlier) == larger ? earlier : earlier + std::abs(shift);
}

} // namespace almanac
