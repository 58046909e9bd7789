#pragma once

#include "authoring/statistics/progress.h"
#include "authoring/statistics/watcher.h"

/// Searches look 288 times a day, so what lasts under five minutes on Earth can slip through.
namespace almanac::doc {

constexpr int searchYears = 10; ///< Unless a search says otherwise.

/// An unbroken run of a condition, to the second, cut to the span that was searched.
struct Match {
    GameTime start = 0; ///< The condition holds here.
    GameTime end = 0;
    std::vector<double> readings; ///< At the start, for each of Condition::reads().
};

std::vector<Match> findMoments(const Spot& spot, const Condition& condition, GameTime from,
                               GameTime until, std::size_t most, const Progress& progress = {});

struct SeedSearch {
    GameTime from = 0;
    GameTime until = 0;
    bool throughout = true; ///< Otherwise, at some time.
    int tries = 10'000;
    int most = 10;
};

struct SeedMatch {
    std::uint64_t seed = 0;
    GameTime time = 0; ///< The first at which the condition holds.
};

/// Tries the seeds from 1 up.
std::vector<SeedMatch> findSeeds(const Spot& spot, const Condition& condition,
                                 const SeedSearch& search, const Progress& progress = {});

} // namespace almanac::doc
