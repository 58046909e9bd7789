#pragma once

#include "authoring/document/document.h"
#include "runtime/base/result.h"

/// Key positions and colours as files spell them and people type them. Each parser reads its
/// formatter's text back exactly, and leaves a problem's place for the caller to fill.
namespace almanac::doc {

/// Days into the common year, from "01-15", "01-15T06:30", "02-29" or "+14.25d".
Result<double> parseYearPosition(const Calendar& calendar, std::string_view text);
/// A date where one is exact, which it is for whole days and for what the parser gave.
std::string formatYearPosition(const Calendar& calendar, double days);

struct DayPosition {
    Anchor anchor = Anchor::Midnight;
    double seconds = 0;

    bool operator==(const DayPosition&) const = default;
};

/// From "15:00", "06:30:15.5", "noon" or "sunrise+00:30".
Result<DayPosition> parseDayPosition(std::string_view text);
std::string formatDayPosition(DayPosition position);

/// From "#rrggbb".
Result<Color> parseColor(std::string_view text);
std::string formatColor(Color color);

constexpr std::array<std::string_view, 4> interpolationNames{"smooth", "linear", "step", "free"};

} // namespace almanac::doc
