#include "editor_ui/graph/ticks.h"

#include "editor_ui/units/number_text.h"
#include "runtime/base/math.h"

namespace almanac::editor {

namespace {

/// Calls `visit` with each multiple of the step within the values.
template <class Visit> void forMultiples(Interval values, double step, Visit visit) {
    const double first = std::ceil(values.from / step - 1e-9);
    const double count = std::min(std::floor(values.to / step + 1e-9) - first, 2000.0);
    for (int index = 0; index <= count; ++index) {
        visit((first + index) * step);
    }
}

/// How many months go to a tick, for months that are so many pixels wide.
int monthStride(double monthPixels, int monthCount) {
    for (const int stride : {1, 2, 3, 6, 12, 24, 48}) {
        if (stride * monthPixels >= 27) {
            return std::min(stride, monthCount);
        }
    }
    return monthCount;
}

/// The days of a month (from 0) that get a tick: only its first, unless there is room for more.
std::vector<int> tickedDays(int monthDays, double daysPerLabel) {
    const int stride = daysPerLabel <= 2 ? static_cast<int>(std::ceil(daysPerLabel))
                                         : 7 * static_cast<int>(std::ceil(daysPerLabel / 7));
    std::vector<int> days{0};
    if (daysPerLabel <= 7 || daysPerLabel * 4 <= monthDays) {
        for (int day = stride; day + daysPerLabel <= monthDays; day += stride) {
            days.push_back(day);
        }
    }
    return days;
}

void addMonthTicks(Ticks& ticks, const Scale& scale, const WallClock& clock, int year) {
    const Calendar& calendar = clock.calendar();
    const double daysPerPixel = scale.amount(1) / static_cast<double>(calendar.dayMs());
    const double monthPixels = calendar.commonYearDays() / daysPerPixel / calendar.monthCount();
    const int stride = monthStride(monthPixels / 2, calendar.monthCount());
    for (int month = 1; month + stride - 1 <= calendar.monthCount(); month += stride) {
        const auto days = tickedDays(calendar.daysInMonth(year, month), daysPerPixel * 56);
        for (const int day : days) {
            const auto at = static_cast<double>(clock.at({year, month, day + 1}));
            if (!scale.values.widened(0.2).contains(at)) {
                continue;
            }
            QString label =
                days.size() > 1 ? dayLabel(calendar, month, day + 1) : monthLabel(calendar, month);
            if (month == 1 && day == 0) {
                label = withYear(label, year);
            }
            ticks.push_back({at, label, day == 0 && (month == 1 || days.size() > 1)});
        }
    }
}

void addClockTicks(Ticks& ticks, const Scale& scale, const WallClock& clock, Date date,
                   double step) {
    const auto midnight = static_cast<double>(clock.at(date));
    // The margin covers a day on which the clocks change.
    const Interval seen{(scale.values.from - midnight) / 1000 - step,
                        (scale.values.to - midnight) / 1000 + step};
    const double shift = static_cast<double>(clock.at(date, clock.calendar().dayMs() - 1) + 1 -
                                             clock.calendar().dayMs()) -
                         midnight;
    const Interval wanted{
        std::max(0.0, seen.from - std::max(shift / 1000, 0.0)),
        std::min(clock.daySeconds() - step / 2, seen.to - std::min(shift / 1000, 0.0))};
    for (double seconds = std::ceil(wanted.from / step) * step; seconds <= wanted.to;) {
        const GameTime ms = std::llround(seconds * 1000);
        const GameTime at = clock.at(date, ms);
        if (clock.wall(at).msOfDay == ms &&
            scale.values.widened(0.2).contains(static_cast<double>(at))) {
            ticks.push_back({static_cast<double>(at),
                             ms == 0 ? dayLabel(clock.calendar(), date.month, date.day)
                                     : clockLabel(seconds, step < 60),
                             ms == 0});
        }
        seconds += step;
    }
}

} // namespace

double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (decade * factor >= least) {
            return decade * factor;
        }
    }
    return decade * 10;
}

double clockStep(double leastSeconds, double daySeconds) {
    if (leastSeconds < 1) {
        return roundStep(leastSeconds);
    }
    for (const double step :
         {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200}) {
        if (step >= leastSeconds && step * 2 <= daySeconds) {
            return step;
        }
    }
    if (leastSeconds * 5 <= daySeconds) {
        return 3600 * roundStep(leastSeconds / 3600);
    }
    return daySeconds * roundStep(std::max(leastSeconds / daySeconds, 1.0));
}

double roundTo(double value, double step) {
    return QString::number(std::round(value / step) * step, 'g', 14).toDouble() + 0.0;
}

Ticks numberTicks(const Scale& scale, const ShownUnit& unit, double spacing) {
    const double step = roundStep(scale.amount(spacing) * unit.factor);
    Ticks ticks;
    forMultiples({unit.show(scale.values.from), unit.show(scale.values.to)}, step, [&](double at) {
        ticks.push_back({unit.store(at), numberText(roundTo(at, step), 7), at == 0});
    });
    return ticks;
}

Ticks yearTicks(const Scale& scale, const Calendar& calendar) {
    const double year = calendar.commonYearDays();
    const int stride =
        monthStride(year / calendar.monthCount() / scale.amount(1), calendar.monthCount());
    Ticks ticks;
    forMultiples({scale.values.from - year, scale.values.to}, year, [&](double start) {
        for (int month = 1; month + stride - 1 <= calendar.monthCount(); month += stride) {
            const int first = calendar.monthStart(month);
            const auto days = tickedDays(calendar.monthStart(month + 1) - first, scale.amount(50));
            for (const int day : days) {
                ticks.push_back({start + first + day,
                                 days.size() > 1 ? dayLabel(calendar, month, day + 1)
                                                 : monthLabel(calendar, month),
                                 days.size() > 1 && day == 0,
                                 days.size() > 1 ? QString() : briefMonthLabel(calendar, month)});
            }
        }
    });
    return ticks;
}

Ticks dayTicks(const Scale& scale, double daySeconds) {
    const double step = std::max(clockStep(scale.amount(46), daySeconds), 1.0);
    Ticks ticks;
    forMultiples({scale.values.from - daySeconds, scale.values.to}, daySeconds, [&](double start) {
        const Interval seen = scale.values.shifted(-start);
        forMultiples({std::max(seen.from, 0.0), std::min(seen.to, daySeconds - step / 2)}, step,
                     [&](double at) { ticks.push_back({start + at, clockLabel(at, step < 60)}); });
    });
    return ticks;
}

Ticks durationTicks(const Scale& scale, double daySeconds) {
    Ticks ticks;
    forMultiples(scale.values, clockStep(scale.amount(72), daySeconds),
                 [&](double at) { ticks.push_back({at, durationLabel(at, daySeconds), at == 0}); });
    return ticks;
}

Ticks timeTicks(const Scale& scale, const WallClock& clock) {
    const Calendar& calendar = clock.calendar();
    const Interval seen = scale.values.widened(0.2);
    const Date first = clock.wall(std::llround(seen.from)).date;
    const Date last = clock.wall(std::llround(seen.to)).date;
    const double step = std::max(clockStep(scale.amount(64) / 1000, clock.daySeconds()), 1.0);
    Ticks ticks;
    if (step < clock.daySeconds()) {
        for (auto day = calendar.dayNumber(first); day <= calendar.dayNumber(last); ++day) {
            addClockTicks(ticks, scale, clock, calendar.date(day), step);
        }
    } else {
        for (int year = first.year; year <= last.year; ++year) {
            addMonthTicks(ticks, scale, clock, year);
        }
    }
    return ticks;
}

} // namespace almanac::editor
