#pragma once

#include "plugins/importers/station/measures.h"

namespace almanac::station {

/// From the LOCATION line. A site that cannot be one is left unset, to be asked for.
void readEpwSite(Findings& findings, const QStringList& row, const MeasureReader& numbers);

} // namespace almanac::station
