#pragma once

#include "plugins/importers/daily/dates.h"
#include "plugins/importers/station/units.h"

namespace almanac::station {

struct TableStation {
    QString id; ///< Empty where the table names none.
    QString name{};
    std::optional<double> latitude{};
    std::optional<double> longitude{};
    std::optional<double> elevation{};
};

struct TableRow {
    WrittenDate date;
    qsizetype line = 0;
    std::size_t station = 0;
    doc::ByQuantity<double> values = RecordedDay().values; ///< In the file's own units.
};

struct Table {
    std::vector<TableStation> stations;
    std::vector<TableRow> rows; ///< As in the file; at least one.
    Units units{};
    /// Fog, mist and thunder are NOAA's flags, whose blanks may mean that there was none.
    bool flagged = false;
};

/// Finds the table among titles, notes and other tables, and reads the columns that it knows.
Result<Table> scanTable(Findings& findings);

} // namespace almanac::station
