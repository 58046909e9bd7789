#include "authoring/json/key_text.h"

#include "authoring/text/text.h"

#include <charconv>
#include <cmath>

namespace almanac::doc {

namespace {

constexpr std::array<std::string_view, 4> anchorNames{"", "sunrise", "noon", "sunset"};

/// Where 29 February begins: a leap year's 28th and 29th share one day of the common year.
constexpr double leapDayStart = 58.5;

bool skip(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// Takes a number with no sign from the front of the text.
template <class Number> bool take(std::string_view& text, Number& number) {
    if (text.empty() || text.front() < '0' || text.front() > '9') {
        return false;
    }
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc();
}

/// Seconds, from "HH:MM" or "HH:MM:SS.S".
std::optional<double> secondsOfClock(std::string_view text) {
    int hours = 0;
    int minutes = 0;
    double seconds = 0;
    const bool read = take(text, hours) && skip(text, ":") && text.size() >= 2 &&
                      take(text, minutes) && (!skip(text, ":") || take(text, seconds));
    if (!read || !text.empty() || minutes >= 60 || seconds >= 60) {
        return std::nullopt;
    }
    return hours * 3600.0 + minutes * 60 + seconds;
}

std::string twoDigits(double number) { return (number < 10 ? "0" : "") + formatNumber(number); }

/// The seconds are as short as still reads back exactly.
std::string clockText(double seconds) {
    const double rest = std::fmod(seconds, 60);
    const double minutes = (seconds - rest) / 60;
    const std::string whole =
        twoDigits(std::floor(minutes / 60)) + ':' + twoDigits(std::fmod(minutes, 60));
    const double rounded = std::round(rest * 1000) / 1000;
    const bool exact = rounded < 60 && minutes * 60 + rounded == seconds;
    return rest == 0 ? whole : whole + ':' + twoDigits(exact ? rounded : rest);
}

double secondsInDay(const Calendar& calendar) {
    return static_cast<double>(calendar.dayMs()) / secondMs;
}

std::string dateAndTime(const Calendar& calendar, double days) {
    if (!calendar.planet() && days == leapDayStart) {
        return "02-29";
    }
    int month = 1;
    while (calendar.monthStart(month + 1) <= days) {
        ++month;
    }
    const double day = std::floor(days);
    const double seconds = std::round((days - day) * secondsInDay(calendar) * 1000) / 1000;
    return twoDigits(month) + '-' + twoDigits(day - calendar.monthStart(month) + 1) +
           (seconds > 0 ? 'T' + clockText(seconds) : "");
}

} // namespace

Result<double> parseYearPosition(const Calendar& calendar, std::string_view text) {
    std::string_view rest = text;
    if (skip(rest, "+") || skip(rest, "-")) {
        if (double days = 0; take(rest, days) && rest == "d") {
            return text.front() == '-' ? -days : days;
        }
        rest = text;
    }
    int month = 0;
    int day = 0;
    const bool dated = take(rest, month) && skip(rest, "-") && take(rest, day);
    const auto seconds = rest.empty() ? 0 : secondsOfClock(rest.substr(1));
    if (!dated || !seconds || (!rest.empty() && rest[0] != 'T' && rest[0] != ' ')) {
        return Problem{"", "%1 is not a day of the year."_msg(inQuotes(text)),
                       "Write month and day, such as \"01-15\" or \"01-15T06:30\"."_msg};
    }
    if (month < 1 || month > calendar.monthCount()) {
        return Problem{
            "", "%1 is in no month of this calendar."_msg(inQuotes(text)),
            "Write the month first, from 01 to %1."_msg(twoDigits(calendar.monthCount()))};
    }
    const double share = *seconds / secondsInDay(calendar);
    if (share >= 1) {
        return Problem{"", "%1 is past the end of the day."_msg(inQuotes(text)),
                       "Use a time before %1."_msg(clockText(secondsInDay(calendar)))};
    }
    if (!calendar.planet() && month == 2 && day == 29) {
        return leapDayStart + share / 2;
    }
    const int days = calendar.monthStart(month + 1) - calendar.monthStart(month);
    if (day < 1 || day > days) {
        return Problem{"", "%1 is not a day of that month."_msg(inQuotes(text)),
                       "Use a day from 01 to %1."_msg(twoDigits(days))};
    }
    return calendar.monthStart(month) + (day - 1) + share;
}

std::string formatYearPosition(const Calendar& calendar, double days) {
    if (days >= 0 && days < calendar.commonYearDays()) {
        std::string date = dateAndTime(calendar, days);
        if (const auto back = parseYearPosition(calendar, date); back && *back == days) {
            return date;
        }
    }
    return (days < 0 ? "" : "+") + formatNumber(days) + 'd';
}

Result<DayPosition> parseDayPosition(std::string_view text) {
    std::string_view rest = text;
    DayPosition position;
    for (const Anchor anchor : {Anchor::Sunrise, Anchor::Noon, Anchor::Sunset}) {
        if (rest == text && skip(rest, anchorNames[static_cast<std::size_t>(anchor)])) {
            position.anchor = anchor;
        }
    }
    const bool tied = position.anchor != Anchor::Midnight;
    if (tied && rest.empty()) {
        return position;
    }
    const bool before = skip(rest, "-");
    const bool joined = before || !tied || skip(rest, "+");
    const auto seconds = secondsOfClock(rest);
    if (!joined || !seconds) {
        return Problem{
            "", "%1 is not a time of day."_msg(inQuotes(text)),
            "Write one such as \"15:00\", \"noon\", \"sunset\" or \"sunrise+00:30\"."_msg};
    }
    position.seconds = before ? -*seconds : *seconds;
    return position;
}

std::string formatDayPosition(DayPosition position) {
    std::string text(anchorNames[static_cast<std::size_t>(position.anchor)]);
    if (!text.empty() && position.seconds == 0) {
        return text;
    }
    if (position.seconds < 0 || !text.empty()) {
        text += position.seconds < 0 ? '-' : '+';
    }
    return text + clockText(std::abs(position.seconds));
}

Result<Color> parseColor(std::string_view text) {
    unsigned packed = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, packed, 16).ptr != end) {
        return Problem{"", "%1 is not a number or a colour."_msg(inQuotes(text)),
                       "Write a number without quotes, or a colour as \"#rrggbb\"."_msg};
    }
    return Color{static_cast<std::uint8_t>(packed >> 16U), static_cast<std::uint8_t>(packed >> 8U),
                 static_cast<std::uint8_t>(packed)};
}

std::string formatColor(Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const unsigned part : {color.r, color.g, color.b}) {
        text += {digits[part / 16], digits[part % 16]};
    }
    return text;
}

} // namespace almanac::doc
