#include "plugins/importers/daily/layout.h"

#include "plugins/importers/daily/dates.h"
#include "plugins/tables/words.h"

#include <algorithm>
#include <set>

namespace almanac::station {

namespace {

bool isNumberOrBlank(const QString& cell) { return cell.isEmpty() || tables::readNumber(cell); }

} // namespace

Layout::Layout(const QStringList& headings) : m_headings(headings) {
    constexpr qsizetype mostColumns = 300;
    std::vector<Column> columns;
    for (qsizetype index = 0; index < std::min(headings.size(), mostColumns); ++index) {
        columns.push_back({index, readHeading(headings[index])});
    }
    std::ranges::stable_sort(columns, {}, [](const Column& column) { return column.heading.rank; });
    std::set<Quantity> taken;
    for (const Column& column : columns) {
        if (column.heading.field == Field::Measure && column.heading.quantity != Quantity::Wet) {
            if (taken.insert(column.heading.quantity).second) {
                measures.push_back(column);
            }
        } else {
            m_places.try_emplace(column.heading.field, column.index);
        }
    }
}

std::optional<Layout> Layout::ofBareRow(const QStringList& row) {
    static const auto element = tables::wholly("[A-Z][A-Z0-9]{3}");
    static const auto digits = tables::wholly(R"(\d{8})");
    if (digits.match(row.value(1)).hasMatch() && element.match(row.value(2)).hasMatch()) {
        Layout ghcn({"station", "date"});
        ghcn.namesItsValue = true;
        return ghcn;
    }
    const bool elevenCells = row.size() == 11 || (row.size() == 12 && row.back().isEmpty());
    if (elevenCells && !isNumberOrBlank(row.front()) && readWrittenDate(row.front()) &&
        std::ranges::all_of(row.mid(1), isNumberOrBlank)) {
        return Layout({"date", "tavg °C", "tmin °C", "tmax °C", "prcp mm", "snow", "wdir",
                       "wspd km/h", "wpgt", "pres", "tsun"});
    }
    return std::nullopt;
}

QString Layout::cell(const QStringList& row, Field field) const {
    const auto place = m_places.find(field);
    return place == m_places.end() ? QString() : row.value(place->second);
}

void Layout::findDate(const QStringList& row) {
    if (has(Field::Date) || has(Field::Year)) {
        return;
    }
    const auto date = std::ranges::find_if(
        row, [](const QString& cell) { return !isNumberOrBlank(cell) && readWrittenDate(cell); });
    if (date != row.end()) {
        m_places[Field::Date] = date - row.begin();
    } else if (readWrittenDate(cell(row, Field::Day))) {
        m_places[Field::Date] = m_places[Field::Day];
    }
}

bool Layout::takeUnits(const QStringList& row) {
    bool any = false;
    for (Column& column : measures) {
        const Unit unit = findUnit(row.value(column.index), column.heading.quantity);
        column.heading.unit = unit == Unit::Unstated ? column.heading.unit : unit;
        any = any || unit != Unit::Unstated;
    }
    return any;
}

} // namespace almanac::station
