#pragma once

#include "authoring/fit/rain_plan.h"

namespace almanac::doc {

/// A fitted climate's numbers, before they are keys and weathers.
struct Recipe {
    /// The levels of the year curves, and for fog, mist and thunder their chances.
    ByQuantity<std::optional<Monthly>> levels{};
    Monthly swing{};  ///< °C above and below the mean, over a day.
    Monthly spread{}; ///< °C, of the air masses.
    /// How far the day's mean lies above the middle of its low and high, as a share of the swing.
    double skew = 0;
    std::optional<RainPlan> rain{};
};

/// °C. The temperature's own curve makes up for it.
constexpr double downpourChill = 2;

/// The frame, with the recipe's weathers and one unbound region. The first weather is the unsettled
/// one, if there is rain.
Document cook(const Recipe& recipe, Document frame, const std::string& regionId,
              const std::string& prefix);

} // namespace almanac::doc
