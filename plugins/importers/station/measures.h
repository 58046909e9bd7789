#pragma once

#include "plugins/importers/station/units.h"

namespace almanac::station {

/// Reads the cells of one file, whose decimal mark tells what "1,234" is.
class MeasureReader {
public:
    MeasureReader(const QString& text, char separator);

    /// A number, with or without its unit or a mark such as * for an estimate; `unmeasured` for a
    /// blank or a code such as NA or -9999; 0 for a trace. A unit in the cell fills in `unit`.
    /// Nothing for any other text, or for a unit that is not `unit`.
    std::optional<double> read(const QString& cell, Field field, Unit& unit) const;
    std::optional<double> number(const QString& cell) const;

private:
    QChar m_decimalMark; ///< Null if the file does not show it.
};

} // namespace almanac::station
