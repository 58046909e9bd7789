#include "editor_ui/inspector/time_zones.h"

#include <QTimeZone>

#include <algorithm>

namespace almanac::editor {

namespace {

/// Enough for a date to fall on every weekday, which tells "fourth Sunday" from "last Sunday".
constexpr int zoneYears = 11;

bool happensAt(const ClockChange& rule, QDate date) {
    if (rule.month != date.month() || rule.week == 0) {
        return rule.month == date.month() && rule.day == date.day();
    }
    return rule.weekday == date.dayOfWeek() % 7 &&
           (rule.week < 0 ? date.day() + 7 > date.daysInMonth()
                          : rule.week == (date.day() + 6) / 7);
}

/// The rule that meets most of the wall-clock times, and whether it meets all.
std::pair<ClockChange, bool> fitChange(const QList<QDateTime>& times) {
    std::pair<ClockChange, bool> best;
    std::ptrdiff_t most = 0;
    for (const QDateTime& time : times) {
        const QDate date = time.date();
        const double hour = time.time().msecsSinceStartOfDay() / 3.6e6;
        for (const int week : {-1, 1, 2, 3, 4, 0}) {
            const ClockChange rule{date.month(), week == 0 ? date.day() : 1, week,
                                   week == 0 ? 0 : date.dayOfWeek() % 7, hour};
            const auto met = std::ranges::count_if(
                times, [&](const QDateTime& other) { return happensAt(rule, other.date()); });
            if (met > most) {
                most = met;
                best = {rule, met == times.size()};
            }
        }
    }
    return best;
}

} // namespace

const QStringList& zoneNames() {
    static const QStringList names = [] {
        QStringList found;
        for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
            if (id.contains('/') || id == "UTC") {
                found << QString::fromLatin1(id);
            }
        }
        return found;
    }();
    return names;
}

std::optional<ZoneRule> zoneRule(const QString& name, int year) {
    if (!zoneNames().contains(name)) {
        return std::nullopt;
    }
    const QTimeZone zone(name.toLatin1());
    const QDateTime from = QDate(year, 1, 1).startOfDay(QTimeZone::utc());
    int offset = zone.offsetFromUtc(from);
    int lowest = offset;
    int highest = offset;
    QList<QDateTime> forward;
    QList<QDateTime> back;
    for (const QTimeZone::OffsetData& change : zone.transitions(from, from.addYears(zoneYears))) {
        if (change.offsetFromUtc != offset) {
            (change.offsetFromUtc > offset ? forward : back) << change.atUtc.addSecs(offset);
        }
        offset = change.offsetFromUtc;
        lowest = std::min(lowest, offset);
        highest = std::max(highest, offset);
    }
    if (forward.size() < 2 || back.size() < 2) {
        return ZoneRule{offset / 3600.0};
    }
    const auto [start, startExact] = fitChange(forward);
    const auto [end, endExact] = fitChange(back);
    return ZoneRule{lowest / 3600.0, DaylightSaving{start, end, (highest - lowest) / 3600.0},
                    startExact && endExact};
}

} // namespace almanac::editor
