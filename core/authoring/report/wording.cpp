#include "authoring/report/wording.h"

#include "authoring/text/text.h"

#include <algorithm>
#include <cmath>

namespace almanac::doc {

namespace {

bool startsLetter(unsigned char byte) { return (byte & 0xc0U) != 0x80; }

} // namespace

std::string Wording::operator()(Pattern pattern, const std::vector<std::string>& parts) const {
    return fillGaps(translate(pattern.english()), parts);
}

double Wording::shown(double stored, std::string_view storedUnit) const {
    const Unit own = unit(storedUnit);
    return stored * own.factor + own.offset;
}

std::string Wording::amount(double stored, std::string_view storedUnit) const {
    return withUnit(figureText(shown(stored, storedUnit)), unit(storedUnit).symbol);
}

std::string Wording::withUnit(const std::string& number, std::string_view symbol) const {
    if (symbol == "days") {
        return number == "1" ? (*this)("1 day"_msg) : (*this)("%1 days"_msg, {number});
    }
    if (symbol == "a year") {
        return (*this)("%1 a year"_msg, {number});
    }
    return number + (symbol.empty() || symbol == "%" || symbol == "°" ? "" : " ") + excerpt(symbol);
}

std::string Wording::duration(double seconds, double daySeconds) const {
    if (seconds >= std::max(2 * daySeconds, 3600.0)) {
        return withUnit(figureText(seconds / daySeconds), "days");
    }
    if (seconds < 59.5) {
        return figureText(seconds < 10 ? seconds : std::round(seconds)) + " s";
    }
    return seconds < 3570
               ? figureText(seconds < 600 ? seconds / 60 : std::round(seconds / 60)) + " min"
               : figureText(seconds / 3600) + " h";
}

std::string Wording::shortMonth(const Calendar& calendar, int month) const {
    const std::string_view name = calendar.monthName(month);
    if (name.starts_with("Month ")) {
        return std::to_string(month);
    }
    // As many letters as a chart has room for.
    return firstLetters(calendar.planet() ? excerpt(name) : translate(name),
                        std::max(44 / calendar.monthCount(), 3));
}

std::string Wording::date(const Calendar& calendar, int day) const {
    int month = 1;
    while (calendar.monthStart(month + 1) <= day) {
        ++month;
    }
    const std::string number = std::to_string(day - calendar.monthStart(month) + 1);
    return calendar.planet() ? number + ' ' + excerpt(calendar.monthName(month))
                             : (*this)("%1 %2"_msg, {number, shortMonth(calendar, month)});
}

std::string figureText(double number) {
    const double size = std::abs(number);
    const double scale = size >= 100 ? 1 : size >= 1 ? 10 : size >= 0.1 ? 100 : 1000;
    return roughly(std::round(number * scale) / scale + 0.0);
}

std::string percentText(double share) {
    const double percent = share * 100;
    const double scale = percent >= 10 ? 1 : percent >= 0.1 ? 10 : 100;
    return roughly(std::round(percent * scale) / scale) + '%';
}

std::size_t letterCount(std::string_view text) { return std::ranges::count_if(text, startsLetter); }

std::string firstLetters(std::string_view text, std::size_t count) {
    const auto end =
        std::ranges::find_if(text, [&](char byte) { return startsLetter(byte) && count-- == 0; });
    return {text.begin(), end};
}

} // namespace almanac::doc
