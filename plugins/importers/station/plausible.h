#pragma once

#include "plugins/importers/station/columns.h"

namespace almanac::station {

/// Whether the values could be what the column is taken for, in its unit, or in any if it has none.
bool isPlausible(const Column& column);

} // namespace almanac::station
