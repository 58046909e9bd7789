#include "runtime/time/scanner.h"
#include "runtime/time/time_text.h"

#include <algorithm>
#include <cmath>

namespace almanac {

namespace {

/// 0 for a word that is no unit.
GameTime durationUnitMs(const Calendar& calendar, std::string_view word) {
    const auto among = [word](std::initializer_list<std::string_view> spellings) {
        return std::find(spellings.begin(), spellings.end(), word) != spellings.end();
    };
    if (among({"s", "sec", "secs", "second", "seconds"})) {
        return secondMs;
    }
    if (among({"m", "min", "mins", "minute", "minutes"})) {
        return minuteMs;
    }
    if (among({"h", "hr", "hrs", "hour", "hours"})) {
        return hourMs;
    }
    if (among({"d", "day", "days"})) {
        return calendar.dayMs();
    }
    return word == "ms" ? 1 : 0;
}

} // namespace

Result<GameTime> parseDuration(const Calendar& calendar, std::string_view text) {
    const auto refuse = [text](Pattern cause) {
        return Problem{
            "", cause(quotedText(text)),
            "Write a number and a unit (ms, s, m, h or d), as in 30s, 10m, 1.5h or 1d."_msg};
    };
    Scanner scanner(text);
    if (scanner.sign() < 0) {
        return refuse("%1 is negative."_msg);
    }
    double total = 0;
    do {
        const Scanner::Digits whole = scanner.digits();
        const double fraction = scanner.take(".") ? scanner.fraction() : 0;
        if (whole.count == 0 && fraction == 0) {
            return refuse("%1 is not a duration."_msg);
        }
        scanner.skipBlanks();
        const bool capital = scanner.peek() == 'M';
        const String word = scanner.letters();
        if (word == "m" && capital && total == 0) {
            return refuse("%1 could be minutes or months."_msg);
        }
        const auto unit = static_cast<double>(durationUnitMs(calendar, word));
        if (unit == 0) {
            return refuse(word.empty() && scanner.atEnd() ? "%1 has no unit."_msg
                                                          : "%1 is not a duration."_msg);
        }
        total += static_cast<double>(whole.value) * unit + fraction * unit;
        scanner.skipBlanks();
    } while (!scanner.atEnd());

    if (total > static_cast<double>(maxGameTime)) {
        return refuse("%1 is longer than the clock can count."_msg);
    }
    if (total > 0 && total < 0.5) {
        return refuse("%1 is shorter than a millisecond."_msg);
    }
    return static_cast<GameTime>(std::llround(total));
}

} // namespace almanac
