#pragma once

#include "plugins/importers/daily/moments.h"

/// Precipitation that counts the same water in several rows.
namespace almanac::station {

/// Airports report at one minute of each hour, and between those give the hour's total so far.
void dropSpecialReports(const DatedTable& dated, Column& column);

/// Turns a total that runs on, or is repeated, into what fell in each row. It asks where the
/// values could be read in more than one way. The column's period must be known.
void settleRunningTotal(Findings& findings, const DatedTable& dated, Column& column);

} // namespace almanac::station
