#pragma once

#include "plugins/importers/daily/moments.h"

#include <QSet>

/// Columns that tell of another's quality.
namespace almanac::station {

/// Takes the column for one of flags, if its heading says so among the others.
void guessFlag(TableColumn& column, Source source, const QStringList& headings);

/// Which marks in a column of flags reject a value. It asks about those that could mean either.
QSet<QStringView> faultMarks(Findings& findings, const Sheet& sheet, const DatedTable& dated,
                             const TableColumn& flags);

} // namespace almanac::station
