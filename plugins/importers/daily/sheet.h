#pragma once

#include "plugins/importers/station/station.h"

namespace almanac::station {

/// A text cut into cells, held compactly. A row's line is its index plus one.
class Sheet {
public:
    /// Cells are parted by commas, semicolons, tabs or bars, or else by spaces.
    static Result<Sheet> read(const QString& text, const std::function<bool(double)>& progress);

    char separator() const { return m_separator; }
    std::size_t rowCount() const { return m_rowStarts.size() - 1; }
    qsizetype width(std::size_t row) const { return m_rowStarts[row + 1] - m_rowStarts[row]; }
    /// Empty beyond the row's end, and for a column of -1.
    QStringView cell(std::size_t row, qsizetype column) const;
    QStringList cells(std::size_t row) const;

private:
    void add(const QStringList& row);

    char m_separator = ',';
    QString m_text;
    std::vector<std::uint32_t> m_cellStarts{0};
    std::vector<std::uint32_t> m_rowStarts{0};
};

} // namespace almanac::station
