#pragma once

#include "authoring/fit/month_track.h"

namespace almanac::doc {

/// The two numbers that no formula gives exactly, and that a simulation corrects.
struct RainTuning {
    double spellHours = 22; ///< Of an unsettled spell. Longer ones gather wet days into runs.
    double boost = 1;       ///< Makes up for the days whose rain is too little to count.
};

/// Rain comes only during unsettled spells, whose share of the time follows the wet days through
/// the year. The mix of rain and downpours within them follows the amount on each wet day.
struct RainPlan {
    struct Kind {
        Track share; ///< Of the unsettled time.
        double mmPerHour = 0;
    };

    Track unsettled;
    double spellHours = 0;
    double rainHours = 0;
    Kind drizzle{};
    Kind rain{};
    Kind downpour{};

    /// What each month's mean day gets in the long run.
    Monthly mmPerDay() const;
};

/// The year's expected total is exactly the given one, which must be above 0.
RainPlan planRain(const Monthly& mmPerDay, const Monthly& wetShares, RainTuning tuning);

/// Moves the tuning by `gain` of what a simulation lacked, and gives the largest share by which
/// that missed the wet days or their spells. `luck` is its unsettled time over the planned one.
double retune(RainTuning& tuning, const Normals& aim, const Normals& found, double luck,
              double gain);

} // namespace almanac::doc
