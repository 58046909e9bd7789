#pragma once

#include "runtime/time/calendar.h"

#include <optional>
#include <string>
#include <vector>

/// Months and seasons, as conditions name them.
namespace almanac::doc {

std::vector<std::string> monthNames(const Calendar& calendar);

/// In the order in which they fall in the north.
std::vector<std::string> seasonNames(const Calendar& calendar);

/// A name's number, from 1: by the whole of it, or by a start that no other has.
std::optional<int> ordinalNamed(std::string_view name, const std::vector<std::string>& names);

/// The condition, with each month and season replaced by the one that holds its place in the year
/// of another calendar. What still means that one stays as it was typed.
std::string conditionOnCalendar(std::string_view condition, const Calendar& from,
                                const Calendar& to);

} // namespace almanac::doc
