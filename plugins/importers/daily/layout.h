#pragma once

#include "plugins/importers/station/headings.h"

namespace almanac::station {

/// Which column holds what.
class Layout {
public:
    struct Column {
        qsizetype index = 0;
        Heading heading;
    };

    Layout() = default;
    explicit Layout(const QStringList& headings);

    /// For files that have no headings and are known by the shape of their rows.
    static std::optional<Layout> ofBareRow(const QStringList& row);

    const QStringList& headings() const { return m_headings; }
    bool has(Field field) const { return m_places.contains(field); }
    /// Empty if there is no such column.
    QString cell(const QStringList& row, Field field) const;
    /// Takes the first column that holds a date, unless the headings have told.
    void findDate(const QStringList& row);
    /// From a row of units below the headings. False if it is no such row.
    bool takeUnits(const QStringList& row);

    /// The best named one of each quantity.
    std::vector<Column> measures;
    /// The third cell names what the fourth holds.
    bool namesItsValue = false;

private:
    QStringList m_headings;
    std::map<Field, qsizetype> m_places;
};

} // namespace almanac::station
