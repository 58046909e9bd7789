#pragma once

#include "runtime/model/shape.h"

#include <vector>

namespace almanac::editor::share {

using Ring = std::vector<Vec2>;

/// A shape in map space from above, as closed rings for the even-odd rule. An unbound one has
/// none. A mask is traced at no more than a few hundred cells a side.
std::vector<Ring> ringsOf(const Shape& shape);

} // namespace almanac::editor::share
