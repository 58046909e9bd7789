#pragma once

#include "plugins/importers/daily/sheet.h"
#include "plugins/importers/station/measures.h"

namespace almanac::station {

/// Cells or lines that could not be read.
struct Misfits {
    qsizetype count = 0;
    qsizetype firstLine = 0;
    QString first;

    void add(std::size_t row, const QString& text);
    /// A few are named and passed over. Many mean that the table is misunderstood.
    Problems judge(Findings& findings, std::size_t rows, const QString& cause,
                   const QString& remedy) const;
};

/// The rows below one line of headings, wherever that is repeated.
struct Table {
    QStringList headings{}; ///< Empty if it has none.
    QStringList above{};    ///< The line above those, which may name each column's station.
    std::vector<QStringList> below{}; ///< Lines of units, or of other names.
    std::vector<std::uint32_t> rows{};
    Misfits undated{};
    std::size_t start = 0; ///< The row of the headings.
};

/// Finds the tables among titles and notes, by their shape. There is at least one, and what stands
/// before the first one's start is about the file.
Result<std::vector<Table>> scanTables(Findings& findings, const Sheet& sheet,
                                      const MeasureReader& numbers);

} // namespace almanac::station
