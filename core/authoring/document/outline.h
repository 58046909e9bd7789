#pragma once

#include "runtime/base/vec.h"

#include <optional>
#include <utility>
#include <vector>

namespace almanac::doc {

/// Without points that repeat the one before, or the first at the end.
std::vector<Vec2> withoutRepeats(std::vector<Vec2> outline);

/// The first points of two edges that cross, touch or double back, in an outline with no repeats.
std::optional<std::pair<Vec2, Vec2>> findCrossing(const std::vector<Vec2>& outline);

} // namespace almanac::doc
