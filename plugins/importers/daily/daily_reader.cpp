#include "plugins/importers/daily/daily_reader.h"

#include "plugins/importers/daily/table_scan.h"
#include "plugins/importers/station/days.h"
#include "plugins/tables/cells.h"
#include "plugins/tables/words.h"

#include <QObject>

#include <algorithm>
#include <cmath>
#include <set>

namespace almanac::station {

namespace {

/// The command line may give a station's id, its name, or a part of that which no other has.
std::optional<std::size_t> askStation(Findings& findings, const Table& table,
                                      const std::set<std::size_t>& present) {
    const auto& answers = findings.request().answers;
    const QString wanted =
        tables::looseName(answers.contains("station") ? answers.at("station") : "");
    host::Question question{"station", QObject::tr("Station"),
                            present.size() > 1
                                ? QObject::tr("The file holds %1 stations.").arg(present.size())
                                : QObject::tr("The file holds another station.")};
    std::vector<std::size_t> alike;
    std::optional<std::size_t> exact;
    for (const std::size_t index : present) {
        const TableStation& station = table.stations[index];
        QString label = station.name.isEmpty() ? station.id : station.name;
        if (station.name.isEmpty() && station.latitude && station.longitude) {
            label += QStringLiteral(" (%1, %2)").arg(*station.latitude).arg(*station.longitude);
        }
        question.choices.push_back({station.id, label});
        if (!wanted.isEmpty() && tables::looseName(station.id) == wanted) {
            exact = index;
        } else if (!wanted.isEmpty() && tables::looseName(station.name).contains(wanted)) {
            alike.push_back(index);
        }
    }
    const auto chosen = !exact && alike.size() == 1 ? std::optional(alike.front()) : exact;
    question.needed = !chosen;
    findings.ask(std::move(question));
    return chosen;
}

void chooseStation(Findings& findings, Table& table) {
    std::set<std::size_t> present;
    for (const TableRow& row : table.rows) {
        present.insert(row.station);
    }
    std::size_t chosen = *present.begin();
    if (present.size() > 1 ||
        (findings.request().answers.contains("station") && !table.stations[chosen].id.isEmpty())) {
        chosen = askStation(findings, table, present).value_or(chosen);
    }
    std::erase_if(table.rows, [=](const TableRow& row) { return row.station != chosen; });
    const TableStation& station = table.stations[chosen];
    findings.name = station.name;
    if (station.latitude && station.longitude) {
        findings.latitude = station.latitude;
        findings.longitude = station.longitude;
        findings.elevation = station.elevation;
    }
}

/// The whole column tells whether days come first.
void settleDateOrder(Findings& findings, std::vector<TableRow>& rows) {
    const auto count = [&](int WrittenDate::* part, int above) {
        return std::ranges::count_if(rows, [=](const TableRow& row) {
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
    for (TableRow& row : rows) {
        if (dayFirst && row.date.eitherOrder) {
            std::swap(row.date.month, row.date.day);
        }
    }
}

/// NOAA leaves a flag blank on a day without fog or thunder, and in a year without an observer.
void fillFlags(std::vector<TableRow>& rows) {
    constexpr std::array flags{Quantity::Fog, Quantity::Mist, Quantity::Thunder};
    for (const Quantity flag : flags) {
        std::set<int> observed;
        for (const TableRow& row : rows) {
            if (row.values[flag] > 0) {
                observed.insert(row.date.year);
            }
        }
        for (TableRow& row : rows) {
            row.values[flag] = !observed.contains(row.date.year) ? unmeasured
                               : row.values[flag] > 0            ? 1
                                                                 : 0;
        }
    }
}

/// -99 is a mark for a missing value, unless the temperatures come near it by degrees.
void dropLoneCodes(std::vector<TableRow>& rows) {
    const auto near = [](double value) { return value > -99 && value < -90; };
    if (std::ranges::none_of(
            rows, [&](const TableRow& row) { return std::ranges::any_of(row.values, near); })) {
        for (TableRow& row : rows) {
            std::ranges::replace(row.values, -99.0, unmeasured);
        }
    }
}

/// Fills the blanks of one with the other's values. False if they disagree.
bool mergeInto(RecordedDay& day, const TableRow& row) {
    bool agree = true;
    for (std::size_t index = 0; index < doc::quantityCount; ++index) {
        double& value = day.values.at(index);
        const double other = row.values.at(index);
        agree = agree && !(std::abs(value - other) > 0);
        value = std::isnan(value) ? other : value;
    }
    return agree;
}

Result<std::vector<RecordedDay>> daysOf(std::vector<TableRow>& rows) {
    const auto moment = [](const TableRow& row) {
        return std::tuple(row.date.year, row.date.month, row.date.day, row.date.minute);
    };
    std::ranges::stable_sort(rows, {}, moment);
    std::vector<RecordedDay> readings;
    const TableRow* before = nullptr;
    const TableRow* clash = nullptr;
    for (const TableRow& row : rows) {
        const auto number = dayNumber(row.date.year, row.date.month, row.date.day);
        if (!number) {
            return refusal(QObject::tr("There is no day %1 in month %2 of %3.")
                               .arg(row.date.day)
                               .arg(row.date.month)
                               .arg(row.date.year),
                           QObject::tr("Write all dates in one way, such as 2024-01-31."),
                           row.line);
        }
        if (before == nullptr || moment(*before) != moment(row)) {
            readings.emplace_back(*number);
        }
        clash = !mergeInto(readings.back(), row) && clash == nullptr ? &row : clash;
        before = &row;
    }
    std::vector<RecordedDay> days = readings;
    days.erase(std::ranges::unique(days, {}, &RecordedDay::number).begin(), days.end());
    // Where clocks go back, an hour comes twice.
    if (readings.size() >= days.size() * 2) {
        return daysFromReadings(readings);
    }
    if (clash != nullptr) {
        return refusal(
            QObject::tr("%1 comes twice, with different values.")
                .arg(dateText(*dayNumber(clash->date.year, clash->date.month, clash->date.day))),
            QObject::tr("Keep one row a day, or add a column headed station."), clash->line);
    }
    return days;
}

bool isDaily(const std::vector<RecordedDay>& days) {
    std::size_t following = 0;
    for (std::size_t index = 1; index < days.size(); ++index) {
        following += days[index].number == days[index - 1].number + 1 ? 1 : 0;
    }
    return days.size() < 3 || following * 5 >= days.size();
}

} // namespace

Result<host::Imported> importDailyTable(const host::ImportRequest& request) {
    Findings findings(request);
    Result<Table> table = scanTable(findings);
    if (!table) {
        return table.problems();
    }
    chooseStation(findings, *table);
    settleDateOrder(findings, table->rows);
    if (findings.waiting()) {
        return finishImport(findings, {});
    }
    if (table->flagged) {
        fillFlags(table->rows);
    }
    dropLoneCodes(table->rows);
    Result<std::vector<RecordedDay>> days = daysOf(table->rows);
    if (!days) {
        return days.problems();
    }
    if (!isDaily(*days)) {
        return refusal(QObject::tr("The rows are not days that follow each other."),
                       QObject::tr("Give a row for each day, or a table of twelve monthly means."));
    }
    findings.imported.summary =
        QObject::tr("Read %1 days, from %2 to %3.")
            .arg(QString::number(days->size()), dateText(days->front().number),
                 dateText(days->back().number));
    if (Problems problems = convertUnits(findings, *days, table->units, 365.25);
        !problems.empty()) {
        return problems;
    }
    return finishImport(findings, findings.waiting() ? doc::Normals()
                                                     : normalsFromDays(findings, std::move(*days)));
}

} // namespace almanac::station
