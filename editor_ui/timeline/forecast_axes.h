#pragma once

#include "editor_ui/graph/text/labels.h"
#include "runtime/base/result.h"

#include <QStringList>

/// The headings of a forecast table, as people write them.
namespace almanac::editor {

/// Seconds after a day's midnight, which run on past the next one.
struct HourSpan {
    double from = 0;
    double to = 0;
    bool open = false; ///< Its heading gave no end.
};

/// "6", "06:00", "6 pm", "0600", "6-9", "noon" or "evening".
std::optional<HourSpan> readHourHeading(const QString& text, double daySeconds);
/// In order, within one day's length. Each lasts until the next, and the last as long as the others
/// or, if they differ, until midnight.
Result<std::vector<HourSpan>> readHours(const QStringList& headings, double daySeconds);

/// Dates, weekdays, "Day 1" or "Today", as rising day numbers. What has no date counts from
/// `today`. Bare numbers are days of `month` if there is one.
Result<std::vector<std::int64_t>> readDays(const QStringList& headings, const Calendar& calendar,
                                           Date today, const std::optional<Date>& month);

} // namespace almanac::editor
