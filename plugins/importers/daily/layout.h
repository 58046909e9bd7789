#pragma once

#include "plugins/importers/daily/preamble.h"
#include "plugins/importers/daily/sources.h"
#include "plugins/importers/daily/table_scan.h"
#include "plugins/importers/station/columns.h"

namespace almanac::station {

/// A column, and where its cells are.
struct TableColumn : Column {
    qsizetype index = 0;
    QString name{};    ///< Its heading in the main line.
    QString station{}; ///< Where stations stand side by side.
    /// Where each row names what it holds, it has only the rows with its name in this cell.
    qsizetype namedAt = -1;
    /// For a column of flags.
    FlagKind flagKind = FlagKind::Mark;
    QString flagged{}; ///< The loose name of the column that its heading names, if any.
};

/// Which column of a table holds what.
struct Layout {
    Source source = Source::Any;
    std::vector<TableColumn> columns;
    qsizetype width = 0; ///< Of its headings.

    /// The best for that field, or null.
    const TableColumn* find(Field field) const;
    /// Its index, or -1.
    qsizetype placeOf(Field field) const;
    /// The column that flags this one's values, or null.
    const TableColumn* flagsOf(const TableColumn& column) const;
};

/// The guess, from the headings, the legend and the cells.
Layout guessLayout(Findings& findings, const Sheet& sheet, const Table& table,
                   const Preamble& preamble, const MeasureReader& numbers);

} // namespace almanac::station
