#pragma once

#include "authoring/statistics/progress.h"
#include "authoring/statistics/spot.h"

namespace almanac::doc {

/// What a player meets in some real minutes at the usual pace, as shares of many seeds.
struct SessionStatistics {
    double gameHours = 0;         ///< That a session lasts, on average.
    std::vector<double> weathers; ///< Those that meet each weather.
    double falling = 0;           ///< Those in which rain or snow falls at the spot.
    double eventless = 0;         ///< Those in which no spell starts or ends.
    double changes = 0;           ///< How many spells start or end in one, on average.
};

/// Every seed starts with the clock or, if `anyDate`, at a time of its own in the year after it.
SessionStatistics gatherSessions(const Spot& spot, double realMinutes, int seeds, bool anyDate,
                                 const Progress& progress = {});

} // namespace almanac::doc
