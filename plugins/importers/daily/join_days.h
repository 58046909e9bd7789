#pragma once

#include "plugins/importers/daily/moments.h"

namespace almanac::station {

/// Sums up each used column by days, and joins them, in order. Their units must be settled. It may
/// have to ask what a blank means.
std::vector<RecordedDay> joinDays(Findings& findings, const std::vector<DatedTable>& tables);

} // namespace almanac::station
