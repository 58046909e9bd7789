#pragma once

#include "plugins/importers/station/columns.h"

namespace almanac::station {

void giveWay(Column& column, const Column& better);

/// Keeps one of the columns that hold the same field, and asks which where they differ and nothing
/// speaks for either. Columns of other tables or periods stay, to fill each other's gaps.
void dropRivals(Findings& findings, const Columns& columns);

} // namespace almanac::station
