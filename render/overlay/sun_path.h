#pragma once

#include "render/overlay/lines.h"
#include "runtime/coordinator/coordinator.h"

namespace almanac::render {

/// A minute, or a second where the day is very short.
GameTime clockUnitOf(GameTime dayMs);
/// Such as "14:05", down to that unit.
QString clockTextOf(GameTime msOfDay, GameTime dayMs);
/// For a state that is not the normal one.
QString polarText(DayState state);
/// The furthest that the sun gets from the equator.
double tropicDegrees(const Calendar& calendar);

/// Where the sun is seen from one spot, as unit vectors in map space. Times are read on the site's
/// wall clock, as everywhere in the editor.
struct SunPath {
    struct Mark {
        GameTime msOfDay = 0;
        vec3 direction{};
    };

    SunPath(Coordinator& coordinator, Vec3 eye);
    SunPath(const Place& place, Coordinator& coordinator);

    /// The time at a fractional index into `today`, rounded, and always on today's date.
    GameTime timeAt(double index) const;
    GameTime clockUnit() const { return clockUnitOf(dayEnd - dayStart); }
    QString clockText(GameTime msOfDay) const { return clockTextOf(msOfDay, dayEnd - dayStart); }

    GameTime now = 0;
    GameTime dayStart = 0;
    GameTime dayEnd = 0;
    Mark sun;
    Line today; ///< In even steps from the day's start to its end.
    /// Whole hours, or another round step where the day is much longer or shorter than Earth's.
    std::vector<Mark> marks;
    Line summer; ///< The solstices' circles. Both are empty if the planet has no tilt.
    Line winter;
    Line analemma; ///< The sun at this time of day, through the year.
    double northOffset = 0;
    QString summary; ///< Sunrise and sunset, or that there is none.
};

} // namespace almanac::render
