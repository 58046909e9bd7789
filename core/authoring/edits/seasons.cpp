#include "authoring/edits/seasons.h"

#include "authoring/document/project_calendar.h"
#include "authoring/edits/refit.h"
#include "runtime/base/math.h"
#include "runtime/time/kepler.h"

#include <algorithm>
#include <cmath>

namespace almanac::doc {

double springShare(const std::optional<Planet>& planet, double latitude) {
    const Calendar calendar = calendarOf({.planet = planet.value_or(earthLikePlanet())});
    const KeplerOrbit orbit(*calendar.planet(), calendar.commonYearDays());
    const double days = calendar.commonYearDays();
    const double equinox = orbit.dayAt(0);
    double lateness = 0;
    for (const double quarter : {0.25, 0.5, 0.75}) {
        lateness += math::wrap(orbit.dayAt(360 * quarter) - equinox, days) / days - quarter;
    }
    return equinox / days + lateness / 4 + (latitude < 0 ? 0.5 : 0);
}

void turnYear(Region& region, double share, int yearDays) {
    // By whole days, so that keys stay on dates, unless a day is a good part of a season. The nudge
    // settles half a day, which is what half of Earth's year leaves.
    constexpr int daysEnough = 120;
    const double exact = share * yearDays;
    const double days = yearDays < daysEnough ? exact : std::round(exact * (1 + 1e-9));
    if (!std::isfinite(days) || std::abs(days) < 1e-9) {
        return;
    }
    const auto turn = [&](Track& track) {
        if (track.size() > 1) {
            for (Key& key : track) {
                key.x = math::wrap(key.x + days, yearDays);
            }
            std::ranges::stable_sort(track, {}, &Key::x);
        }
    };
    for (auto* curves : {&region.climate, &region.chances}) {
        for (auto& [name, curve] : *curves) {
            turn(curve.year);
            turn(curve.daySize);
        }
    }
    for (auto& [name, track] : region.airMasses) {
        turn(track);
    }
}

} // namespace almanac::doc
