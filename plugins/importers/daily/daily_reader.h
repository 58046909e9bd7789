#pragma once

#include "almanac/plugin.h"

namespace almanac::station {

/// Any tables with dates, and temperatures or precipitation, for hours, days or months.
plugin::records::Reading importDailyTable(const plugin::records::Source& source);

} // namespace almanac::station
