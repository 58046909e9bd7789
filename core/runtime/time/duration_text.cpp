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
    const auto refuse = [text](const char* cause) {
        return Problem{"", quotedText(text) + cause,
                       "Write a number and a unit (ms, s, m, h or d), as in 30s, 10m, 1.5h or 1d."};
    };
    Scanner scanner(text);
    if (scanner.sign() < 0) {
        return refuse(" is negative.");
    }
    double total = 0;
    do {
        const Scanner::Digits whole = scanner.digits();
        const double fraction = scanner.take(".") ? scanner.fraction() : 0;
        if (whole.count == 0 && fraction == 0) {
            return refuse(" is not a duration.");
        }
        scanner.skipBlanks();
        const bool capital = scanner.peek() == 'M';
        const std::string word = scanner.letters();
        if (word == "m" && capital && total == 0) {
            return refuse(" could be minutes or months.");
        }
        const auto unit = static_cast<double>(durationUnitMs(calendar, word));
        if (unit == 0) {
            return refuse(word.empty() && scanner.atEnd() ? " has no unit."
                                                          : " is not a duration.");
        }
        total += static_cast<double>(whole.value) * unit + fraction * unit;
        scanner.skipBlanks();
    } while (!scanner.atEnd());

    if (total > static_cast<double>(maxGameTime)) {
        return refuse(" is longer than the clock can count.");
    }
    if (total > 0 && total < 0.5) {
        return refuse(" is shorter than a millisecond.");
    }
    return static_cast<GameTime>(std::llround(total));
}

} // namespace almanac
