#pragma once

#include "plugins/tables/cells.h"
#include "runtime/base/result.h"

#include <QStringList>

namespace almanac::editor {

using tables::quoted;

/// Cells pasted from a spreadsheet or a text file. All rows are equally long, and none is empty.
struct PastedTable {
    QString title; ///< The lines above the table, if any.
    std::vector<QStringList> rows;
    /// Empty rows or a left margin were taken out, so a cell's place says little without labels.
    bool closedUp = false;

    qsizetype width() const { return rows.front().size(); }
    PastedTable transposed() const;
};

constexpr qsizetype maxPastedLetters = 1'000'000;
constexpr qsizetype maxPastedCells = 200'000;

/// Cells are parted by tabs, semicolons, bars or commas. They come trimmed.
Result<PastedTable> readTable(const QString& text);

/// For the clipboard. No cell is taken for a formula by a spreadsheet.
QString writeTable(const std::vector<QStringList>& rows);
/// A number for such a table, the same in every locale.
QString exactText(double number);

/// Why pasted text was refused, and the same for the status bar.
Problem pasteProblem(const QString& cause);
QString pasteMessage(const Problems& problems);

} // namespace almanac::editor
