#pragma once

#include "runtime/time/time_text.h"

/// Calendars and places that several tests use.
namespace almanac::worlds {

inline const Calendar& earth() {
    static const Calendar calendar;
    return calendar;
}

/// A day of 24 minutes, and four months of a week each.
inline Planet quickPlanet() {
    return {.dayHours = 0.4,
            .months = {{"Thaw", 7}, {"Blaze", 7}, {"Reap", 7}, {"Frost", 7}},
            .moons = {{"Pale", 7, 0.25, 0}, {"Swift", 0.4}}};
}

/// A day of 100 hours, on an eccentric orbit.
inline Planet slowPlanet() {
    return {.dayHours = 100,
            .months = {{"Long", 150}, {"Short", 3}, {"Last", 47}},
            .tiltDegrees = 35,
            .eccentricity = 0.3,
            .equinoxDay = 40,
            .periapsisDay = 70};
}

inline Place montreal() {
    return {45.5, -73.6, -5, DaylightSaving{{.month = 3, .week = 2}, {.month = 11, .week = 1}}};
}

inline Place sydney() {
    return {-33.87, 151.21, 10,
            DaylightSaving{{.month = 10, .week = 1}, {.month = 4, .week = 1, .hour = 3}}};
}

/// For a text that is known to be good; UTC unless it has an offset.
inline GameTime utc(std::string_view text, const Calendar& calendar = earth()) {
    return *parseTime(calendar, {}, text);
}

} // namespace almanac::worlds
