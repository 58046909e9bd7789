#pragma once

#include "plugins/importers/daily/moments.h"

/// Codes and marks of no known service, told by how they stand among the values.
namespace almanac::station {

/// Takes out runs of nines that no other value comes near, and any value that comes again and
/// again far outside the rest.
void dropCodes(Findings& findings, Column& column);

bool isDash(QStringView cell);

/// Dashes and -1 stand for no precipitation in some records, and for a gap in others. `marks` are
/// the rows that have one, which become zeros or stay gaps.
void settleDryMarks(Findings& findings, const DatedTable& dated, Column& column,
                    const std::vector<std::uint32_t>& marks);

} // namespace almanac::station
