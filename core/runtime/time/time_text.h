#pragma once

#include "runtime/base/result.h"
#include "runtime/time/zone.h"

namespace almanac {

/// Reads ISO 8601: a date, optionally with a time and with "Z" or an offset. Without those it is
/// the place's wall clock. The problem's place is left for the caller to fill.
Result<GameTime> parseTime(const Calendar& calendar, const Place& place, std::string_view text);

/// The wall clock with seconds and offset, as in "2026-10-31T18:00:00-05:00". Milliseconds appear
/// only when there are some. parseTime() reads it back exactly.
String formatTime(const Calendar& calendar, const Place& place, GameTime time);

Result<Date> parseDate(const Calendar& calendar, std::string_view text);
String formatDate(Date date);

/// Reads "30s", "10m", "1.5h" or "1d", where a day is the planet's.
Result<GameTime> parseDuration(const Calendar& calendar, std::string_view text);

} // namespace almanac
