#pragma once

#include "runtime/base/result.h"

#include <QStringList>

#include <array>

namespace almanac::station {

/// A row or a column of the table.
struct MonthSeries {
    QString label;
    std::array<QString, 12> cells{}; ///< From January.
    QString year{};                  ///< The table's own figure for the year, if it has one.
    qsizetype line = 0;              ///< 0 for a column.
};

struct MonthGrid {
    QString title;
    QString text; ///< As it was split: without footnotes, and second units in brackets.
    char separator = '\t';
    std::vector<MonthSeries> series{};
};

/// Fails unless a row, or a column, names each month once.
Result<MonthGrid> readMonthGrid(const QByteArray& bytes);

} // namespace almanac::station
