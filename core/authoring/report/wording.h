#pragma once

#include "runtime/base/message.h"
#include "runtime/time/calendar.h"

#include <functional>
#include <string>
#include <vector>

namespace almanac::doc {

/// shown = stored * factor + offset.
struct Unit {
    std::string symbol;
    double factor = 1;
    double offset = 0;
};

/// The reader's language and units. As made, English and the project's own.
struct Wording {
    std::function<std::string(std::string_view english)> translate = [](std::string_view english) {
        return std::string(english);
    };
    std::function<Unit(std::string_view stored)> unit = [](std::string_view stored) {
        return Unit{std::string(stored)};
    };

    /// Translates the pattern, and puts the parts in place of %1 to %9.
    std::string operator()(Pattern pattern, const std::vector<std::string>& parts = {}) const;

    /// In the reader's unit, without its symbol and with it.
    double shown(double stored, std::string_view storedUnit) const;
    std::string amount(double stored, std::string_view storedUnit) const;
    /// Never converted.
    std::string withUnit(const std::string& number, std::string_view symbol) const;
    /// "45 s", "15 min", "4.6 h" or "3.2 days".
    std::string duration(double seconds, double daySeconds = 86400) const;
    std::string shortMonth(const Calendar& calendar, int month) const;
    /// "6 Dec", for a day of the common year.
    std::string date(const Calendar& calendar, int day) const;
};

/// With the two or three digits that are worth reading.
std::string figureText(double number);
std::string percentText(double share);

/// As many letters as UTF-8 text has, and its first so many.
std::size_t letterCount(std::string_view text);
std::string firstLetters(std::string_view text, std::size_t count);

} // namespace almanac::doc
