#pragma once

#include "authoring/fit/normals.h"
#include "runtime/pack/pack.h"

#include <functional>

namespace almanac::doc {

struct Simulation {
    int firstYear = 2026;
    int years = 100;
    double wetMm = 1;
    /// Only the precipitation and the weathers, which is quicker.
    bool rainAlone = false;
    /// What the ids of the weathers "fog", "mist" and "thunder" start with.
    std::string prefix{};
};

struct Simulated {
    Normals normals;
    std::vector<double> weatherShares; ///< Of the time, in the pack's order.
};

/// Reads a pack on Earth at its site each hour, as a station would, and sums that up by day.
/// `yearDone` gives false to cancel, and then there is no result.
std::optional<Simulated> simulateStation(const PackPtr& pack, const Simulation& simulation,
                                         const std::function<bool()>& yearDone);

} // namespace almanac::doc
