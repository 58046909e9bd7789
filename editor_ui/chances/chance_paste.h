#pragma once

#include "editor_ui/chances/chance_sheet.h"
#include "editor_ui/units/amounts.h"

namespace almanac::editor {

/// Where cells go that name no weather or no month.
struct PasteCorner {
    std::vector<std::size_t> weathers; ///< From the corner down, as the table lists them.
    int month = 0;
};

struct PastedChances {
    ChanceCells cells; ///< With every number taken for a percentage.
    /// The same with bare numbers as shares of 1, where nothing tells which was meant.
    std::optional<ChanceCells> asFractions{};
    QStringList leftOut{}; ///< The names of totals and other extra rows and columns.
};

/// Weathers may run down and months across, or the other way round; either may go unnamed. Empty
/// cells change nothing.
Result<PastedChances> readChanceTable(const ChanceSheet& sheet, const QString& text,
                                      const PasteCorner& corner);

/// With or without its sign; gives a share of 1.
std::optional<double> readPercent(const QString& text);
/// "2-9", "2 to 9 h", "30 min - 2 h" or one number. A unit after the second number holds for both.
std::optional<doc::Range> readRange(const QString& text, const ShownUnit& unit,
                                    const Measures& measures);

} // namespace almanac::editor
