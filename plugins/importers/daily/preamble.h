#pragma once

#include "plugins/importers/daily/sheet.h"
#include "plugins/importers/station/measures.h"

namespace almanac::station {

struct TableStation {
    QString id{}; ///< Empty where the file names none.
    QString name{};
    std::optional<double> latitude{};
    std::optional<double> longitude{};
    std::optional<double> elevation{};
};

/// What a file says above its first table.
struct Preamble {
    std::vector<TableStation> stations;
    /// What a heading, in lower case, stands for.
    std::map<QString, QString> legend;
};

Preamble readPreamble(const Sheet& sheet, std::size_t end, const MeasureReader& numbers);

} // namespace almanac::station
