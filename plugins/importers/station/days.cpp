#include "plugins/importers/station/days.h"

#include "runtime/base/math.h"
#include "runtime/time/calendar.h"
#include "runtime/time/time_text.h"

#include <QObject>

#include <set>

namespace almanac::station {

namespace {

const Calendar& earth() {
    static const Calendar calendar;
    return calendar;
}

bool has(const RecordedDay& day, Quantity quantity) { return !std::isnan(day.values[quantity]); }

RecordedDay dayFrom(std::span<const RecordedDay> readings, std::size_t needed) {
    using enum Quantity;
    RecordedDay day(readings.front().number);
    std::vector<double> values;
    const auto gather = [&](Quantity quantity) {
        values.clear();
        for (const RecordedDay& reading : readings) {
            if (has(reading, quantity)) {
                values.push_back(reading.values[quantity]);
            }
        }
        return values.size() >= needed;
    };
    const auto sum = [&](double (*part)(double) = nullptr) {
        double total = 0;
        for (const double value : values) {
            total += part ? part(value) : value;
        }
        return total;
    };
    for (const Quantity quantity : {Mean, Humidity, Cloud, Wind}) {
        if (gather(quantity)) {
            day.values[quantity] = sum() / static_cast<double>(values.size());
        }
    }
    for (const Quantity quantity : {High, Fog, Mist, Thunder}) {
        if (gather(quantity) || (quantity == High && gather(Mean))) {
            day.values[quantity] = std::ranges::max(values);
        }
    }
    if (gather(Low) || gather(Mean)) {
        day.values[Low] = std::ranges::min(values);
    }
    if (gather(Precipitation)) {
        day.values[Precipitation] = sum();
    }
    // A calm has no direction, so most of a day's may be lacking.
    if (gather(WindFrom) || !values.empty()) {
        day.values[WindFrom] = math::wrap(math::atan2(sum(math::sin), sum(math::cos)), 360);
    }
    return day;
}

void dropImpossible(Findings& findings, std::vector<RecordedDay>& days) {
    const auto drop = [&](const QString& what, auto isWrong, auto remove) {
        std::set<std::int64_t> wrong;
        for (RecordedDay& day : days) {
            if (isWrong(day)) {
                wrong.insert(day.number);
                remove(day.values);
            }
        }
        if (!wrong.empty()) {
            findings.note(QObject::tr("Days with %1: %2, the first on %3.")
                              .arg(what, QString::number(wrong.size()), dateText(*wrong.begin())),
                          QObject::tr("Those values are left out."));
        }
    };
    for (std::size_t index = 0; index < doc::quantityCount; ++index) {
        const auto quantity = static_cast<Quantity>(index);
        drop(
            QObject::tr("an impossible %1").arg(translated(doc::quantityName(quantity))),
            [=](const RecordedDay& day) { return !isPossible(quantity, day.values[quantity]); },
            [=](auto& values) { values[quantity] = unmeasured; });
    }
    drop(
        QObject::tr("a low above the high"),
        [](const RecordedDay& day) {
            return day.values[Quantity::Low] > day.values[Quantity::High];
        },
        [](auto& values) { values[Quantity::Low] = values[Quantity::High] = unmeasured; });
}

/// A mean that was taken in only some of the years would not agree with the lows and highs.
void dropPatchyMeans(std::vector<RecordedDay>& days) {
    const auto count = [&](Quantity quantity) {
        return std::ranges::count_if(days, [=](const auto& day) { return has(day, quantity); });
    };
    if (count(Quantity::Mean) * 10 < std::min(count(Quantity::Low), count(Quantity::High)) * 9) {
        for (RecordedDay& day : days) {
            day.values[Quantity::Mean] = unmeasured;
        }
    }
}

template <class Known>
void noteGaps(Findings& findings, const std::vector<RecordedDay>& days, Quantity quantity,
              Known known) {
    const std::int64_t span = days.back().number - days.front().number + 1;
    std::int64_t missing = span;
    std::int64_t expected = days.front().number;
    std::pair<std::int64_t, std::int64_t> longest; // Its length, and minus its first day.
    for (const RecordedDay& day : days) {
        if (known(day)) {
            --missing;
            longest = std::max(longest, {day.number - expected, -expected});
            expected = day.number + 1;
        }
    }
    longest = std::max(longest, {days.back().number + 1 - expected, -expected});
    if (missing > 0 && missing < span) {
        findings.note(
            QObject::tr("The %1 is missing on %2 of %3 days; the longest gap is %4, from %5.")
                .arg(translated(doc::quantityName(quantity)))
                .arg(missing)
                .arg(span)
                .arg(longest.first)
                .arg(dateText(-longest.second)),
            QObject::tr("Gaps are left out, and not counted as zero."));
    }
}

/// Few places get more in a year, or on a mean wet day, so a wrong unit is the likelier cause.
void noteHeavyRain(Findings& findings, const doc::Normals& normals) {
    constexpr double rareYearMm = 4000;
    const auto& warmth = normals.means[Quantity::Mean];
    if (!normals.means[Quantity::Precipitation]) {
        return;
    }
    // Cold air holds less water.
    const double degrees = warmth ? doc::yearMean(*warmth) : unmeasured;
    const double rareWetDayMm = std::fmax(std::fmin(22 + 0.8 * degrees, 30), 12);
    const double mm = doc::yearMean(*normals.means[Quantity::Precipitation]);
    const double wet = doc::yearMean(*normals.means[Quantity::Wet]);
    const bool rare = wet > 0 && (mm * 365.25 > rareYearMm || mm / wet > rareWetDayMm);
    if (!rare) {
        return;
    }
    findings.note(QObject::tr("The precipitation looks too high: %1 mm a year, on %2 wet days.")
                      .arg(std::round(mm * 365.25))
                      .arg(std::round(wet * 365.25)),
                  QObject::tr("Compare it with the place's normals, and check its unit."));
    findings.tooWet = true;
}

/// A short record's rain is that of its own years, and an empty month may be a broken gauge.
void noteShortRain(Findings& findings, const doc::Normals& normals, std::size_t dayCount) {
    const auto& amounts = normals.means[Quantity::Precipitation];
    const auto& warmth = normals.means[Quantity::Mean];
    if (!amounts || !(doc::yearMean(*amounts) > 0)) {
        return;
    }
    const bool brief = dayCount < 3 * 365;
    if (brief) {
        findings.note(QObject::tr("The precipitation is that of under three years, and may be far "
                                  "from the usual."));
    }
    int empty = 0;
    int frozen = 0;
    for (std::size_t month = 0; month < 12; ++month) {
        empty += (*amounts)[month] == 0 ? 1 : 0;
        frozen += (*amounts)[month] == 0 && warmth && (*warmth)[month] < 0 ? 1 : 0;
    }
    if (frozen > 1 || (brief && empty > 0 && doc::yearMean(*amounts) > 0.8)) {
        findings.note(
            QObject::tr("The precipitation looks too low: it is zero in %1 of the twelve months.")
                .arg(empty),
            frozen > 0 ? QObject::tr("The gauge may have missed the snow.")
                       : QObject::tr("It may not have been recorded then."));
    }
}

} // namespace

std::vector<RecordedDay> daysFromReadings(Findings& findings, std::vector<RecordedDay> all) {
    dropImpossible(findings, all);
    std::span<const RecordedDay> readings = all;
    std::vector<std::span<const RecordedDay>> groups;
    std::vector<std::size_t> sizes;
    while (!readings.empty()) {
        const auto end = std::ranges::find_if(readings, [&](const RecordedDay& reading) {
            return reading.number != readings.front().number;
        });
        groups.emplace_back(readings.begin(), end);
        sizes.push_back(groups.back().size());
        readings = readings.subspan(sizes.back());
    }
    std::ranges::sort(sizes);
    std::vector<RecordedDay> days;
    days.reserve(groups.size());
    for (const auto group : groups) {
        days.push_back(dayFrom(group, (sizes[sizes.size() / 2] * 3 + 3) / 4));
    }
    return days;
}

doc::Normals normalsFromDays(Findings& findings, std::vector<RecordedDay> days) {
    using enum Quantity;
    dropImpossible(findings, days);
    dropPatchyMeans(days);
    noteGaps(findings, days, Mean, [](const RecordedDay& day) {
        return has(day, Mean) || (has(day, Low) && has(day, High));
    });
    noteGaps(findings, days, Precipitation,
             [](const RecordedDay& day) { return has(day, Precipitation); });
    const doc::Normals normals = doc::summarize(days);
    noteHeavyRain(findings, normals);
    if (!findings.tooWet) {
        noteShortRain(findings, normals, days.size());
    }
    return normals;
}

QString dateText(std::int64_t dayNumber) {
    return QString::fromStdString(formatDate(earth().date(dayNumber)));
}

std::optional<std::int64_t> dayNumber(int year, int month, int day) {
    const Date date{year, month, day};
    const bool real = year > 0 && year < 10000 && month >= 1 && month <= 12 && earth().exists(date);
    return real ? std::optional(earth().dayNumber(date)) : std::nullopt;
}

} // namespace almanac::station
