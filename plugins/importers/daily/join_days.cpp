#include "plugins/importers/daily/join_days.h"

#include "plugins/importers/daily/values.h"
#include "plugins/importers/station/days.h"
#include "runtime/time/calendar.h"

#include <QObject>

#include <algorithm>
#include <set>

namespace almanac::station {

namespace {

using Days = std::map<std::int64_t, RecordedDay>;

/// What a blank stands for, where a gauge's log has few amounts but those above zero.
std::optional<double> askAboutBlanks(Findings& findings, const DatedTable& dated,
                                     const Column& column) {
    const std::int64_t days =
        dated.moments[column.rows.back()].day - dated.moments[column.rows.front()].day + 1;
    const std::int64_t places =
        column.period == Period::Days ? days : column.rows.back() - column.rows.front() + 1;
    const auto wet = std::ranges::count_if(column.values, [](double value) { return value > 0; });
    const std::int64_t known = std::ssize(column.values);
    if (isAddedToRain(column.field) && column.period == Period::Hours) {
        return 0;
    }
    std::int64_t gaps = 0;
    for (std::size_t index = 1; index < column.rows.size(); ++index) {
        gaps +=
            dated.moments[column.rows[index]].day > dated.moments[column.rows[index - 1]].day + 1
                ? 1
                : 0;
    }
    // A gauge that is out of order leaves few gaps, and long ones.
    const bool isRiddled =
        column.period == Period::Days && places - known > known - wet && gaps * 20 > places - known;
    if ((column.field != Field::Precipitation && column.field != Field::Rain) || known < 12 ||
        known * 4 > places * 3 || (wet * 10 < known * 7 && !isRiddled)) {
        return std::nullopt;
    }
    const auto answer = findings.ask(
        {"blanks",
         QObject::tr("Blanks"),
         QObject::tr("%1 is often blank and seldom zero, so a blank may mean that it was dry.")
             .arg(column.title()),
         {{"dry", QObject::tr("It was dry")}, {"missing", QObject::tr("It was not measured")}}});
    return answer == "dry" ? 0 : unmeasured;
}

/// How long each row's rate lasted: since the row before, unless rows are missing there.
std::vector<double> hoursOfRows(const std::vector<Moment>& moments) {
    std::vector<double> hours(moments.size());
    for (std::size_t row = 1; row < moments.size(); ++row) {
        hours[row] = static_cast<double>(moments[row].minutes() - moments[row - 1].minutes()) / 60;
    }
    std::vector<double> steps = hours;
    std::erase(steps, 0.0);
    const auto usual = steps.begin() + std::ssize(steps) * 3 / 4;
    std::ranges::nth_element(steps, usual);
    std::ranges::replace_if(
        hours, [&](double step) { return step == 0 || step >= 2 * *usual; }, *usual);
    return hours;
}

std::vector<RecordedDay> readingsOf(const DatedTable& dated, const Column& column,
                                    std::optional<double> blank) {
    const TableColumn* wind =
        column.field == Field::WindFrom ? dated.layout.find(Field::Wind) : nullptr;
    const auto isCalmAt = [&](std::uint32_t row, double direction) {
        const auto found = std::ranges::lower_bound(wind->rows, row);
        const bool measured = found != wind->rows.end() && *found == row;
        return isCalm(measured ? wind->values[found - wind->rows.begin()] : unmeasured, direction);
    };
    std::vector<RecordedDay> readings;
    const std::vector<double> hours = isRate(column.unit) && column.period == Period::Hours
                                          ? hoursOfRows(dated.moments)
                                          : std::vector<double>();
    std::size_t next = 0;
    for (std::uint32_t row = 0; row < dated.moments.size(); ++row) {
        const std::int64_t day = dated.moments[row].day;
        const bool isThere = next < column.rows.size() && column.rows[next] == row;
        if (isThere && column.field == Field::Conditions) {
            readings.emplace_back(day);
            for (const Quantity event : events) {
                readings.back().values[event] =
                    (static_cast<unsigned>(column.values[next]) & eventBit(event)) != 0 ? 1 : 0;
            }
        } else if (isThere && (wind == nullptr || !isCalmAt(row, column.values[next]))) {
            readings.emplace_back(day).values[*quantityOf(column.field)] =
                column.amount(next) *
                (hours.empty() ? 1 : hours[row] * column.valuesAYear / hoursAYear);
        } else if (blank && column.period == Period::Hours) {
            readings.emplace_back(day).values[Quantity::Precipitation] = *blank;
        }
        next += isThere ? 1 : 0;
    }
    return readings;
}

/// NOAA leaves a flag blank on a day without fog or thunder, and in a year without an observer.
void fillEvent(Days& days, Quantity event) {
    const Calendar earth;
    const auto yearOf = [&](std::int64_t day) { return earth.date(day).year; };
    std::set<std::int64_t> observed;
    for (const auto& [number, day] : days) {
        if (day.values[event] > 0) {
            observed.insert(yearOf(number));
        }
    }
    for (auto& [number, day] : days) {
        const double seen = day.values[event] > 0 ? 1 : 0;
        day.values[event] = observed.contains(yearOf(number)) ? seen : unmeasured;
    }
}

/// A day's own total and extremes are better than those of its hours, but its mean is often just
/// the middle of the extremes.
auto precedenceOf(const Column& column) {
    const bool isMean = column.field == Field::Mean;
    return std::tuple(isAddedToRain(column.field), isMean, column.field == Field::Conditions,
                      (column.period == Period::Hours) != isMean);
}

void fillBlanks(Days& days, const std::vector<RecordedDay>& more) {
    for (const RecordedDay& day : more) {
        auto& values = days.try_emplace(day.number, day.number).first->second.values;
        std::ranges::transform(values, day.values, values.begin(), [](double own, double other) {
            return std::isnan(own) ? other : own;
        });
    }
}

} // namespace

std::vector<RecordedDay> joinDays(Findings& findings, const std::vector<DatedTable>& tables) {
    Days days;
    std::vector<const Column*> used;
    for (const DatedTable& dated : tables) {
        for (const Moment& moment : dated.moments) {
            days.try_emplace(days.end(), moment.day, moment.day);
        }
        for (const Column& column : dated.layout.columns) {
            if (isMeasure(column.field)) {
                used.push_back(&column);
            }
        }
    }
    std::ranges::stable_sort(used, {}, [](const Column* column) { return precedenceOf(*column); });
    std::map<Field, Days> added;
    for (const Column* column : used) {
        const DatedTable& dated = tables[column->table];
        const std::optional<double> blank = askAboutBlanks(findings, dated, *column);
        std::vector<RecordedDay> own = readingsOf(dated, *column, blank);
        if (column->period == Period::Hours && !own.empty()) {
            own = daysFromReadings(findings, std::move(own));
        } else if (blank == 0.0) {
            for (auto day = dated.moments.front().day; day <= dated.moments.back().day; ++day) {
                own.emplace_back(day).values[Quantity::Precipitation] = 0;
            }
        }
        fillBlanks(isAddedToRain(column->field) ? added[column->field] : days, own);
        if (isEvent(column->field) && column->field != Field::Conditions) {
            fillEvent(days, *quantityOf(column->field));
        }
    }
    for (const auto& [field, parts] : added) {
        for (const auto& [number, part] : parts) {
            // Snow is often left blank for the summer.
            days.at(number).values[Quantity::Precipitation] +=
                std::fmax(part.values[Quantity::Precipitation], 0);
        }
    }
    std::vector<RecordedDay> joined;
    joined.reserve(days.size());
    for (const auto& [number, day] : days) {
        joined.push_back(day);
    }
    return joined;
}

} // namespace almanac::station
