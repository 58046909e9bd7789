#pragma once

#include "plugins/importers/daily/layout.h"

namespace almanac::station {

/// A row, and when it is of.
struct Moment {
    std::int64_t day = 0;
    int month = 0;
    int minute = 0; ///< Of the day.
    std::uint32_t row = 0;

    std::int64_t minutes() const { return day * 1440 + minute; }
    bool sameAs(const Moment& other) const { return day == other.day && minute == other.minute; }
};

/// One station's rows of a table, in order of time. Column::rows counts these.
struct DatedTable {
    Table table;
    Layout layout;
    std::vector<Moment> moments{};
    bool monthly = false;
};

/// Finds or asks which station is meant, notes its name and site, and drops the others' rows.
void chooseStation(Findings& findings, const Sheet& sheet, const Preamble& preamble,
                   const MeasureReader& numbers, std::vector<DatedTable>& tables);

/// Fills in the moments, unless it has to ask how the dates are written.
Problems dateRows(Findings& findings, const Sheet& sheet, const MeasureReader& numbers,
                  DatedTable& dated);

} // namespace almanac::station
