#include "editor_ui/graph/text/typed_text.h"

#include <cmath>

namespace almanac::editor {

using tables::wholly;

namespace {

/// Dates that are all numbers.
std::optional<TypedDate> readNumericDate(const Calendar& calendar, const QString& text) {
    static const auto iso = wholly(R"((?:(\d{1,6})[-年])?(\d{1,2})[-月](\d{1,4})日?)");
    static const auto yearFirst = wholly(R"((\d{4})[/.](\d{1,2})[/.](\d{1,2}))");
    static const auto yearLast = wholly(R"((\d{1,2})([/.])(\d{1,2})(?:\2(\d{4})|\.)?)");
    const auto optionalYear = [](const QString& digits) {
        return digits.isEmpty() ? std::nullopt : std::optional(digits.toInt());
    };
    for (const auto& match : {iso.match(text), yearFirst.match(text)}) {
        if (match.hasMatch()) {
            return TypedDate{optionalYear(match.captured(1)),
                             match.captured(2).toInt(),
                             match.captured(3).toInt(),
                             {}};
        }
    }
    const auto match = yearLast.match(text);
    const int first = match.captured(1).toInt();
    const int second = match.captured(3).toInt();
    const bool dotted = text.count('.') == 2;
    if (!match.hasMatch() || (!dotted && text.contains('.')) ||
        (!dotted && first != second && std::max(first, second) <= calendar.monthCount())) {
        return std::nullopt;
    }
    const bool dayFirst = dotted || first > second;
    return TypedDate{
        optionalYear(match.captured(4)), dayFirst ? second : first, dayFirst ? first : second, {}};
}

std::optional<TypedDate> readNamedDate(const Calendar& calendar, const QString& text) {
    static const auto dayFirst = wholly(
        R"((?<day>\d{1,4})(?:st|nd|rd|th|\.)?[ -]*(?<month>.+?)(?:[ ,-]+(?<year>\d{1,6}))?)");
    static const auto monthFirst =
        wholly(R"((?<month>.+?) *(?<day>\d{1,3})(?:st|nd|rd|th|日)?(?:[ ,]+(?<year>\d{1,6}))?)");
    static const auto yearFirst = wholly(R"((?<year>\d{1,6})年 *(?<month>.+?) *(?<day>\d+)日?)");
    static const auto monthAlone = wholly(R"((?<month>.+?)(?:[ ,]+(?<year>\d{4}))?)");
    for (const auto* pattern : {&monthAlone, &dayFirst, &monthFirst, &yearFirst}) {
        const auto match = pattern->match(text);
        if (const auto month = readMonth(calendar, match.captured(u"month"))) {
            const auto part = [&](QStringView name) {
                return match.hasCaptured(name) ? std::optional(match.captured(name).toInt())
                                               : std::nullopt;
            };
            return TypedDate{part(u"year"), *month, part(u"day"), {}};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<int> readMonth(const Calendar& calendar, const QString& text) {
    const QString typed = looseName(text);
    std::vector<int> begun;
    for (int month = 1; month <= calendar.monthCount(); ++month) {
        const std::string_view name = calendar.monthName(month);
        QStringList names{QString::fromUtf8(name), monthLabel(calendar, month)};
        std::ranges::transform(names, names.begin(), looseName);
        if (names.contains(typed)) {
            return month;
        }
        if (typed.size() >= 3 && std::ranges::any_of(names, [&](const QString& each) {
                return each.startsWith(typed);
            })) {
            begun.push_back(month);
        }
    }
    if (begun.empty() && !calendar.planet()) {
        return tables::readEarthMonth(typed);
    }
    return begun.size() == 1 ? std::optional(begun.front()) : std::nullopt;
}

std::optional<int> readMonthHeading(const Calendar& calendar, const QString& text) {
    static const auto yearAndMonth = wholly(R"(\d{4}[-/](\d\d?))");
    static const auto withYear = wholly(R"((\D+?)[ '-]*\d{2,4})");
    if (const auto month = readMonth(calendar, text)) {
        return month;
    }
    if (const auto match = withYear.match(text); match.hasMatch()) {
        return readMonth(calendar, match.captured(1));
    }
    const auto date = readDate(calendar, yearAndMonth.match(text).hasMatch()
                                             ? QString(text).replace('/', '-') + "-1"
                                             : text);
    return date ? std::optional(date->month) : std::nullopt;
}

std::optional<double> readClock(const QString& text) {
    static const auto pattern =
        wholly(R"((\d{1,5})(?:[:h]([0-5]\d)(?::([0-5]\d))?|\s*h)?\s*(?:([ap])\.?m\.?)?)");
    const auto match = pattern.match(text.trimmed());
    int hour = match.captured(1).toInt();
    if (!match.hasMatch() || (match.hasCaptured(4) && (hour < 1 || hour > 12))) {
        return std::nullopt;
    }
    if (match.hasCaptured(4)) {
        hour = hour % 12 + (match.captured(4).toLower() == u"p" ? 12 : 0);
    }
    return hour * 3600.0 + match.captured(2).toInt() * 60 + match.captured(3).toInt();
}

std::optional<double> readDuration(const QString& text, const Measures& measures) {
    QString rest = text.simplified();
    const double sign = rest.startsWith('-') ? -1 : 1;
    rest.remove(0, rest.startsWith('-') || rest.startsWith('+') ? 1 : 0);
    if (const auto clock = readClock(rest); clock && rest.contains(':')) {
        return sign * *clock;
    }
    const std::optional<double> seconds = readAmount(rest, {QStringLiteral("s")}, measures);
    return seconds && *seconds >= 0 && *seconds <= 1e12 ? std::optional(sign * *seconds)
                                                        : std::nullopt;
}

Measures measuresOf(const Calendar& calendar) {
    return {static_cast<double>(calendar.dayMs()) / secondMs,
            static_cast<double>(calendar.commonYearDays()),
            static_cast<double>(calendar.monthCount())};
}

std::optional<TypedDate> readDate(const Calendar& calendar, const QString& text) {
    static const auto withTime =
        wholly(R"((.+?)(?:[ ,]+|(?<=\d)T)(\d+:[\d:]+(?: ?[ap]m)?|\d+ ?[ap]m))");
    const QString whole = text.left(200).simplified();
    const auto match = withTime.match(whole);
    const QString datePart = match.hasMatch() ? match.captured(1) : whole;
    auto date = readNumericDate(calendar, datePart);
    date = date ? date : readNamedDate(calendar, datePart);
    if (!date || date->month < 1 || date->month > calendar.monthCount() || date->day == 0) {
        return std::nullopt;
    }
    if (match.hasMatch()) {
        date->seconds = readClock(match.captured(2));
        if (!date->seconds || *date->seconds * 1000 >= static_cast<double>(calendar.dayMs())) {
            return std::nullopt;
        }
    }
    return date;
}

int middleOfMonth(const Calendar& calendar, int month) {
    const int days = calendar.monthStart(month + 1) - calendar.monthStart(month);
    return calendar.monthStart(month) + (calendar.planet() ? std::max(days / 2 - 1, 0) : 14);
}

std::optional<double> readYearDay(const Calendar& calendar, const QString& text) {
    const auto date = readDate(calendar, text);
    if (!date) {
        return std::nullopt;
    }
    const int day = date->day ? calendar.monthStart(date->month) + *date->day - 1
                              : middleOfMonth(calendar, date->month);
    if (day >= calendar.monthStart(date->month + 1)) {
        return std::nullopt;
    }
    return day + date->seconds.value_or(0) * 1000 / static_cast<double>(calendar.dayMs());
}

std::optional<GameTime> readMoment(const WallClock& clock, const QString& text, GameTime now) {
    const QString typed = text.trimmed();
    const WallTime wall = clock.wall(now);
    if (typed.startsWith('+') || typed.startsWith('-')) {
        if (const auto step = readDuration(typed, measuresOf(clock.calendar()))) {
            return now + std::llround(*step * 1000);
        }
    }
    if (const auto seconds = readClock(typed); seconds && *seconds < clock.daySeconds()) {
        return clock.at(wall.date, std::llround(*seconds * 1000));
    }
    if (const auto date = readDate(clock.calendar(), typed)) {
        const Date day{date->year.value_or(wall.date.year), date->month, date->day.value_or(1)};
        if (clock.calendar().exists(day)) {
            return clock.fromStored(clock.stored(
                clock.at(day, date->seconds ? std::llround(*date->seconds * 1000) : wall.msOfDay)));
        }
    }
    return clock.fromStored(typed.toStdString());
}

} // namespace almanac::editor
