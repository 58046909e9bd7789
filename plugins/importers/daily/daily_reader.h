#pragma once

#include "plugins/host/importer.h"

namespace almanac::station {

/// Any tables with dates, and temperatures or precipitation, for hours, days or months.
Result<host::Imported> importDailyTable(const host::ImportRequest& request);

} // namespace almanac::station
