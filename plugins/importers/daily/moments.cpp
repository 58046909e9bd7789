#include "plugins/importers/daily/moments.h"

#include "plugins/importers/daily/dates.h"
#include "plugins/importers/station/days.h"
#include "plugins/tables/words.h"

#include <QDate>
#include <QObject>

#include <algorithm>

namespace almanac::station {

namespace {

struct DatedRow {
    WrittenDate date;
    std::uint32_t row = 0;
};

class DateReader {
public:
    DateReader(const Sheet& sheet, const MeasureReader& numbers, const Layout& layout)
        : m_sheet(sheet), m_numbers(numbers) {
        for (const Field field : {Field::Date, Field::Year, Field::Month, Field::Day,
                                  Field::DayOfYear, Field::Hour, Field::Minute}) {
            m_places[field] = layout.placeOf(field);
        }
        const auto* date = layout.find(Field::Date);
        const auto* year = layout.find(Field::Year);
        if (date != nullptr && year != nullptr && year->chosen && !date->chosen) {
            m_places[Field::Date] = -1;
        }
    }

    bool hasDates() const {
        return has(Field::Date) ||
               (has(Field::Year) && (has(Field::Month) || has(Field::DayOfYear)));
    }

    QString cell(std::size_t row, Field field) const {
        return m_sheet.cell(row, m_places.at(field)).toString();
    }

    std::optional<WrittenDate> read(std::size_t row) const {
        const auto whole = [&](Field field) {
            const QString text = cell(row, field);
            const auto number = m_numbers.number(text);
            return number ? static_cast<int>(std::clamp(*number, -1.0, 1e5))
                          : tables::readEarthMonth(text).value_or(0);
        };
        std::optional<WrittenDate> date = readWrittenDate(cell(row, Field::Date));
        if (date && date->day == 0 && has(Field::Day)) {
            date->day = whole(Field::Day);
        } else if (!date && has(Field::Year) && whole(Field::Year) > 0) {
            if (has(Field::DayOfYear) && !(has(Field::Month) && has(Field::Day))) {
                const QDate day =
                    QDate(whole(Field::Year), 1, 1).addDays(whole(Field::DayOfYear) - 1);
                date = {day.year(), day.month(), day.day()};
            } else if (whole(Field::Month) != 0) {
                date = {whole(Field::Year), whole(Field::Month), whole(Field::Day)};
            }
        }
        if (date && has(Field::Hour)) {
            const auto clock = readWrittenDate("2001-01-01 " + cell(row, Field::Hour));
            date->minute = clock ? clock->minute : whole(Field::Hour) * 60;
            date->minute += has(Field::Minute) ? whole(Field::Minute) : 0;
        }
        return date;
    }

private:
    bool has(Field field) const { return m_places.at(field) >= 0; }

    const Sheet& m_sheet;
    const MeasureReader& m_numbers;
    std::map<Field, qsizetype> m_places;
};

/// The whole column tells whether days come first.
void settleDateOrder(Findings& findings, std::vector<DatedRow>& rows) {
    const auto count = [&](int WrittenDate::* part, int above) {
        return std::ranges::count_if(rows, [=](const DatedRow& row) {
            return row.date.eitherOrder && row.date.*part > above;
        });
    };
    bool dayFirst = count(&WrittenDate::month, 12) > count(&WrittenDate::day, 12);
    if (count(&WrittenDate::month, 0) > 0 &&
        count(&WrittenDate::month, 12) == count(&WrittenDate::day, 12)) {
        dayFirst = findings.ask({"dates",
                                 QObject::tr("Dates"),
                                 QObject::tr("The dates could have the day or the month first."),
                                 {{"day-first", QObject::tr("Day first")},
                                  {"month-first", QObject::tr("Month first")}}}) == "day-first";
    }
    for (DatedRow& row : rows) {
        if (dayFirst && row.date.eitherOrder) {
            std::swap(row.date.month, row.date.day);
        }
    }
}

/// A month is dated with no day, or with its first or its last.
bool areMonths(const std::vector<DatedRow>& rows) {
    const auto all = [&](auto test) {
        return std::ranges::all_of(rows, [&](const DatedRow& row) { return test(row.date); });
    };
    const auto isLast = [](const WrittenDate& date) {
        return date.day == QDate(date.year, date.month, 1).daysInMonth();
    };
    const WrittenDate& first = rows.front().date;
    return all([](const WrittenDate& date) { return date.day == 0; }) ||
           (!all([&](const WrittenDate& date) { return date.month == first.month; }) &&
            (all([](const WrittenDate& date) { return date.day == 1; }) || all(isLast)));
}

/// A special report repeats the precipitation since the last routine one, and a synoptic one
/// doubles it.
void dropExtraReports(const Sheet& sheet, DatedTable& dated) {
    const qsizetype place = dated.layout.placeOf(Field::Report);
    std::vector<std::uint32_t>& rows = dated.table.rows;
    const auto count = [&](QStringView kind) {
        return std::ranges::count_if(rows,
                                     [&](auto row) { return sheet.cell(row, place) == kind; });
    };
    const QStringView rarer = count(u"FM-15") >= count(u"FM-12") ? u"FM-12" : u"FM-15";
    std::erase_if(rows, [&](std::uint32_t row) {
        const QStringView kind = sheet.cell(row, place);
        return kind == rarer || kind == u"FM-16" || kind == u"SAOSP" || kind == u"SOM";
    });
}

/// Words may follow the last column, as the Met Office's "Provisional" does.
Problems checkWidth(const Sheet& sheet, const Layout& layout, std::size_t row) {
    for (qsizetype index = layout.width; index < sheet.width(row); ++index) {
        const QStringView cell = sheet.cell(row, index);
        if (!cell.isEmpty() && (sheet.separator() != ' ' || !cell.front().isLetter())) {
            return {refusal(QObject::tr("The row has %1 cells under %2 headings.")
                                .arg(sheet.width(row))
                                .arg(layout.width),
                            QObject::tr("If commas mark decimals, part the cells with semicolons."),
                            static_cast<qsizetype>(row) + 1)};
        }
    }
    return {};
}

Problems placeInTime(DatedTable& dated, const std::vector<DatedRow>& rows) {
    dated.monthly = areMonths(rows);
    for (const auto& [date, row] : rows) {
        const auto day = dayNumber(date.year, date.month, dated.monthly ? 1 : date.day);
        if (!day) {
            return {refusal(QObject::tr("There is no day %1 in month %2 of %3.")
                                .arg(dated.monthly ? 1 : date.day)
                                .arg(date.month)
                                .arg(date.year),
                            QObject::tr("Write all dates in one way, such as 2024-01-31."),
                            row + 1)};
        }
        dated.moments.push_back({*day, date.month, dated.monthly ? 0 : date.minute, row});
    }
    std::ranges::stable_sort(dated.moments, {}, [](const Moment& moment) {
        return std::pair(moment.day, moment.minute);
    });
    return {};
}

} // namespace

Problems dateRows(Findings& findings, const Sheet& sheet, const MeasureReader& numbers,
                  DatedTable& dated) {
    const DateReader reader(sheet, numbers, dated.layout);
    if (!reader.hasDates()) {
        return {refusal(QObject::tr("No column is known to hold the date."),
                        QObject::tr("Say which does, or which hold the year, month and day."),
                        static_cast<qsizetype>(dated.table.start) + 1)};
    }
    dropExtraReports(sheet, dated);
    std::vector<DatedRow> rows;
    for (const std::uint32_t row : dated.table.rows) {
        if (const auto date = reader.read(row)) {
            if (Problems problems = checkWidth(sheet, dated.layout, row); !problems.empty()) {
                return problems;
            }
            rows.push_back({*date, row});
        } else {
            const QString cell = reader.cell(row, Field::Date);
            dated.table.undated.add(row, cell.isEmpty() ? sheet.cells(row).join(' ') : cell);
        }
    }
    Problems problems = dated.table.undated.judge(
        findings, rows.size(), QObject::tr("%1 is not a date."),
        QObject::tr("Write dates like 2024-01-31, in a column headed date."));
    if (!problems.empty() || rows.empty()) {
        return problems;
    }
    settleDateOrder(findings, rows);
    return findings.waiting() ? Problems() : placeInTime(dated, rows);
}

} // namespace almanac::station
