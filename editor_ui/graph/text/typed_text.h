#pragma once

#include "editor_ui/graph/text/labels.h"
#include "editor_ui/units/amounts.h"
#include "plugins/tables/words.h"

/// Numbers, dates and times as people type them. Each gives nothing for text that it cannot read,
/// or could read in two ways.
namespace almanac::editor {

using tables::looseName;
using tables::readNumber;

/// A month's name or the start of it, in any case; from 1.
std::optional<int> readMonth(const Calendar& calendar, const QString& text);
/// The same, or a month with its year, as spreadsheets rewrite a heading: "Jan-26", "2026-01".
std::optional<int> readMonthHeading(const Calendar& calendar, const QString& text);
/// "6:30", "18:00:05", "6 pm", "6h" or "6"; seconds after midnight.
std::optional<double> readClock(const QString& text);
/// "90s", "2 h 30 min", "1.5d" or "1:30", with or without a sign; a bare number is seconds.
std::optional<double> readDuration(const QString& text, const Measures& measures);
/// The lengths of a calendar's day, month and year.
Measures measuresOf(const Calendar& calendar);

struct TypedDate {
    std::optional<int> year;
    int month = 1;
    std::optional<int> day;
    std::optional<double> seconds; ///< After midnight.
};

/// "15 Jan", "January 15, 2026 6 pm", "2026-01-15", "01-15", "15.1.2026" or a month alone. With
/// slashes, day and month are told apart only where one of them is too large for a month.
std::optional<TypedDate> readDate(const Calendar& calendar, const QString& text);
/// A day of the common year; a month alone stands for its middle.
std::optional<double> readYearDay(const Calendar& calendar, const QString& text);
/// The day of the common year that stands for a month: the 15th, on Earth.
int middleOfMonth(const Calendar& calendar, int month);
/// A date, a time of day or both, completed from `now`; or a step from it, such as "+3d".
std::optional<GameTime> readMoment(const WallClock& clock, const QString& text, GameTime now);

} // namespace almanac::editor
