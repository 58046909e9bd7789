#pragma once

#include "runtime/base/heap.h"

#include <cstdint>
#include <optional>

namespace almanac {

/// Game milliseconds at the prime meridian, since 1970-01-01 on Earth and since the first day of
/// year 1 on an invented planet.
using GameTime = std::int64_t;

constexpr GameTime secondMs = 1000;
constexpr GameTime minuteMs = 60 * secondMs;
constexpr GameTime hourMs = 60 * minuteMs;
constexpr GameTime earthDayMs = 24 * hourMs;

/// Times lie within this of zero: about 285,000 Earth years, and exact in a double.
constexpr GameTime maxGameTime = 9'000'000'000'000'000;

struct Month {
    String name;
    int days = 30;

    bool operator==(const Month&) const = default;
};

struct Season {
    String name;
    int firstDay = 0; ///< Days after the start of the common year.

    bool operator==(const Season&) const = default;
};

struct Moon {
    String name;
    double periodDays = 29.5; ///< From new moon to new moon, in the planet's days.
    double phase = 0;         ///< At time zero, 0 to 1 from new.
    double inclinationDegrees = 5;
    double sizeDegrees = 0.5; ///< Apparent diameter.

    bool operator==(const Moon&) const = default;
};

/// An invented planet. Its year is the sum of its months, and one orbit exactly.
struct Planet {
    double dayHours = 24; ///< Of 3,600 game seconds; the day is rounded to whole seconds.
    Vector<Month> months;
    Vector<Season> seasons; ///< By first day. None gives four, from equinoxes and solstices.
    double tiltDegrees = 23.44;
    double eccentricity = 0;
    double equinoxDay = 0;   ///< When northern spring begins, in days after the year's start.
    double periapsisDay = 0; ///< When the sun is nearest, likewise.
    Vector<Moon> moons;

    bool operator==(const Planet&) const = default;
};

/// A yearly moment: a fixed date, or a weekday of a month such as "the second Sunday of March".
struct ClockChange {
    int month = 1;   ///< From 1.
    int day = 1;     ///< From 1; used when `week` is 0.
    int week = 0;    ///< 1 to 4 for the first to fourth such weekday, -1 for the last.
    int weekday = 0; ///< 0 is Sunday. An invented planet's first day is a Monday.
    double hour = 2; ///< On the wall clock as it reads just before the change.

    bool operator==(const ClockChange&) const = default;
};

/// In the southern hemisphere it ends earlier in the year than it starts.
struct DaylightSaving {
    ClockChange start;
    ClockChange end;
    double shiftHours = 1;

    bool operator==(const DaylightSaving&) const = default;
};

/// A spot on the planet and its time zone.
struct Place {
    double latitude = 45; ///< Degrees north.
    double longitude = 0; ///< Degrees east.
    double utcOffsetHours = 0;
    std::optional<DaylightSaving> daylightSaving;

    bool operator==(const Place&) const = default;
};

} // namespace almanac
