#pragma once

#include "authoring/fit/normals.h"

#include <string_view>
#include <vector>

namespace almanac::doc {

/// One line of a comparison. A side that has no such figure is `unmeasured`.
struct Figure {
    std::string_view label;
    std::string_view unit;
    int decimals = 1;
    bool isDifference = false; ///< A range of temperature, which converts without an offset.
    double record = unmeasured;
    double simulated = unmeasured;
};

/// The year's figures, but for those that neither side has.
std::vector<Figure> yearFigures(const Comparison& comparison);

/// A month's mean temperature, daily range, precipitation and wet days; from 0.
std::array<Figure, 4> monthFigures(const Comparison& comparison, std::size_t month);

} // namespace almanac::doc
