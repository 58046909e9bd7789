#pragma once

#include "plugins/host/importer.h"

namespace almanac::station {

/// Any table with dates, and temperatures or precipitation, for each day or part of a day.
Result<host::Imported> importDailyTable(const host::ImportRequest& request);

} // namespace almanac::station
