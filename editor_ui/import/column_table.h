#pragma once

#include "almanac/plugin.h"

#include <QTableWidget>

class QComboBox;

namespace almanac::editor {

/// A file's columns with their first values, under the meaning and the unit that each was read
/// with. The user can change both. It shows only while there are columns.
class ColumnTable : public QTableWidget {
    Q_OBJECT

public:
    ColumnTable();

    /// Those that are used stand first. While the file is the same, all keep their places.
    void present(const std::vector<plugin::records::ColumnReading>& columns,
                 const std::vector<plugin::records::Meaning>& meanings);
    void forget();
    void choose(const plugin::records::ColumnChoice& choice);
    const std::vector<plugin::records::ColumnChoice>& choices() const { return m_choices; }

signals:
    void chosen();

private:
    void build(const std::vector<plugin::records::ColumnReading>& columns);
    QComboBox* addList(int row, int place, const plugin::records::ColumnReading& column);
    QComboBox* list(int row, int place) const;
    void fill(int place, const plugin::records::ColumnReading& column);
    void offerUnits(int place, const QString& unit);
    void chooseAt(int place, bool withUnit);

    std::vector<plugin::records::Meaning> m_meanings;
    std::map<int, QString> m_headings; ///< By the column's number.
    std::vector<int> m_numbers;        ///< From the left.
    std::vector<plugin::records::ColumnChoice> m_choices;
};

} // namespace almanac::editor
