#pragma once

#include "plugins/importers/station/columns.h"

namespace almanac::station {

/// Whether the values could be what the column is taken for, in its unit, or in any if it has none.
bool isPlausible(const Column& column);

/// Takes out runs of nines, such as -99 and 999, that no other value comes near.
void dropLoneCodes(Column& column);

} // namespace almanac::station
