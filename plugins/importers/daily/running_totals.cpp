#include "plugins/importers/daily/running_totals.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace almanac::station {

namespace {

constexpr int minutesAnHour = 60;
constexpr int minutesADay = 1440;

bool holdsAmounts(const Column& column) {
    return (column.field == Field::Precipitation || column.field == Field::Rain) &&
           !isRate(column.unit) && column.values.size() > 50;
}

std::size_t phaseOf(const Moment& moment, int cycle) {
    return static_cast<std::size_t>((moment.minute % cycle + cycle) % cycle);
}

/// How often a value follows one above zero in some way, by the minute of a cycle.
struct Tally {
    std::vector<int> byPhase;

    int all() const { return std::reduce(byPhase.begin(), byPhase.end()); }
};

struct Steps {
    int cycle = minutesADay;
    Tally falls;
    Tally holds;
    Tally rises;
    std::size_t reset = 0; ///< The minute at which most falls come.

    Steps(const DatedTable& dated, const Column& column, int minutes) : cycle(minutes) {
        falls = holds = rises = {std::vector<int>(static_cast<std::size_t>(cycle))};
        for (std::size_t index = 1; index < column.values.size(); ++index) {
            const double before = column.values[index - 1];
            const double value = column.values[index];
            if (before > 0) {
                // Blanks between the two may be dry.
                const bool follows = dated.moments[column.rows[index] - 1].sameAs(
                    dated.moments[column.rows[index - 1]]);
                Tally& tally = value < before || !follows ? falls : value == before ? holds : rises;
                ++tally.byPhase[phaseOf(dated.moments[column.rows[index]], cycle)];
            }
        }
        reset = static_cast<std::size_t>(std::ranges::max_element(falls.byPhase) -
                                         falls.byPhase.begin());
    }

    /// It starts anew at one minute of every cycle.
    bool resets() const {
        return falls.byPhase[reset] >= 5 && falls.byPhase[reset] * 5 >= falls.all() * 4 &&
               holds.byPhase[reset] * 2 < falls.byPhase[reset];
    }
    bool growsBetween() const { return (rises.all() - rises.byPhase[reset]) * 4 > falls.all(); }
};

/// What falls comes and goes, but a sum of the last day's changes little from row to row.
bool isSmooth(const std::vector<double>& values) {
    const double changes =
        std::transform_reduce(values.begin() + 1, values.end(), values.begin(), 0.0, std::plus(),
                              [](double value, double before) { return std::abs(value - before); });
    return changes < 0.2 * std::reduce(values.begin(), values.end());
}

/// The cycle that each value lies in.
std::vector<std::int64_t> cyclesOf(const DatedTable& dated, const Column& column,
                                   const Steps& steps) {
    // Counted from long ago, so that the division rounds down.
    const std::int64_t start = (std::int64_t{minutesADay} << 32) -
                               static_cast<std::int64_t>(steps.resets() ? steps.reset : 0);
    std::vector<std::int64_t> cycles;
    cycles.reserve(column.rows.size());
    for (const std::uint32_t row : column.rows) {
        cycles.push_back((dated.moments[row].minutes() + start) / steps.cycle);
    }
    return cycles;
}

void takeIncreases(const DatedTable& dated, Column& column, const Steps& steps) {
    const bool byClock = steps.resets() && column.period == Period::Hours;
    const std::vector<std::int64_t> cycles = cyclesOf(dated, column, steps);
    double reached = byClock ? 0 : column.values.front();
    for (std::size_t index = 0; index < column.values.size(); ++index) {
        const double total = column.values[index];
        // A slight fall is the gauge's wavering, and no new start.
        if (total < reached * 0.9 || (byClock && index > 0 && cycles[index] != cycles[index - 1])) {
            reached = 0;
        }
        column.values[index] = std::max(total - reached, 0.0);
        reached = std::max(reached, total);
    }
    column.remark = QObject::tr("It is a running total, so its increases are used.");
}

void shareOut(const DatedTable& dated, Column& column, const Steps& steps) {
    const std::vector<std::int64_t> cycles = cyclesOf(dated, column, steps);
    for (auto start = cycles.begin(); start != cycles.end();) {
        const auto end = std::upper_bound(start, cycles.end(), *start);
        for (auto at = start; at != end; ++at) {
            column.values[static_cast<std::size_t>(at - cycles.begin())] /=
                static_cast<double>(end - start);
        }
        start = end;
    }
    column.remark = QObject::tr("Several rows repeat one total, which is counted once.");
}

QString askWhatRowsHold(Findings& findings, const Column& column) {
    plugin::Question question{
        "amounts-" + QString::number(column.number),
        column.title(),
        QObject::tr("%1 may count the same precipitation in several rows.").arg(column.title()),
        {{"each", QObject::tr("What fell since the row before")},
         {"running", QObject::tr("A running total")}}};
    if (column.period == Period::Hours) {
        question.choices.push_back({"daily", QObject::tr("The day's total")});
        question.choices.push_back({"hourly", QObject::tr("The hour's total")});
    }
    return findings.ask(question).value_or("each");
}

} // namespace

void dropSpecialReports(const DatedTable& dated, Column& column) {
    if (!holdsAmounts(column)) {
        return;
    }
    const auto minuteOf = [&](std::size_t index) {
        return phaseOf(dated.moments[column.rows[index]], minutesAnHour);
    };
    std::array<std::size_t, minutesAnHour> counts{};
    for (std::size_t index = 0; index < column.rows.size(); ++index) {
        ++counts.at(minuteOf(index));
    }
    const auto routine =
        static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
    const std::size_t reports = std::exchange(counts.at(routine), 0);
    if (std::ranges::max(counts) * 2 > reports) {
        return;
    }
    // Those that are not within an hour before a routine report are all that there is of their
    // time.
    std::vector<bool> covered(column.rows.size());
    int wet = 0;
    int soFar = 0;
    std::optional<std::size_t> next;
    for (std::size_t index = column.rows.size(); index-- > 0;) {
        if (minuteOf(index) == routine) {
            next = index;
        } else if (next && dated.moments[column.rows[*next]].minutes() -
                                   dated.moments[column.rows[index]].minutes() <
                               minutesAnHour) {
            covered[index] = true;
            wet += column.values[index] > 0 ? 1 : 0;
            soFar += column.values[index] > 0 && column.values[index] <= column.values[index + 1]
                         ? 1
                         : 0;
        }
    }
    if (wet >= 10 && soFar * 10 >= wet * 9) {
        column.keepIf([&](std::size_t index) { return !covered[index]; });
        column.remark = QObject::tr("Reports between the hourly ones repeat it, and are left out.");
    }
}

void settleRunningTotal(Findings& findings, const DatedTable& dated, Column& column) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression ofDay(R"(daily|today|24 ?h)", anyCase);
    static const QRegularExpression ofHour(R"(hourly|last.?hour|(?<!\d)1 ?h)", anyCase);
    if (!holdsAmounts(column) || column.period == Period::Months ||
        std::ranges::min(column.values) == std::ranges::max(column.values)) {
        return;
    }
    const bool byHours = column.period == Period::Hours;
    const bool isFine = column.valuesAYear > 1.8 * hoursAYear;
    const bool saysDay = byHours && column.heading.contains(ofDay);
    const Steps daily(dated, column, minutesADay);
    // Amounts fall as often as they rise, and seldom stay just the same.
    const int kept = daily.holds.all() + daily.rises.all();
    const bool staysUntilReset =
        byHours && daily.resets() && daily.holds.all() * 2 >= daily.falls.all();
    const bool persists =
        kept >= 30 && (staysUntilReset || kept >= daily.falls.all() * (byHours ? 3 : 8));
    if (!persists && !saysDay && !(byHours && isSmooth(column.values)) &&
        !(isFine && column.heading.contains(ofHour))) {
        return;
    }
    const Steps hourly(dated, column, minutesAnHour);
    const Steps& steps = isFine && !daily.resets() && hourly.resets() ? hourly : daily;
    const bool climbs = daily.rises.all() >= 30 && daily.rises.all() > daily.falls.all() * 10;
    QString reading;
    if (persists && byHours && ((steps.resets() && steps.growsBetween()) || climbs)) {
        reading = "running";
    } else if (persists && saysDay && daily.resets()) {
        reading = "daily";
    } else {
        reading = askWhatRowsHold(findings, column);
    }
    if (reading == u"running") {
        takeIncreases(dated, column, steps);
    } else if (reading != u"each") {
        shareOut(dated, column, reading == u"daily" ? daily : hourly);
    }
}

} // namespace almanac::station
