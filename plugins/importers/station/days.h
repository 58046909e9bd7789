#pragma once

#include "plugins/importers/station/station.h"

namespace almanac::station {

/// From readings of part of a day each, in order. A day needs three quarters of its readings.
std::vector<RecordedDay> daysFromReadings(std::span<const RecordedDay> readings);

/// Whether a value of a day can occur on Earth. What is unmeasured can.
bool isPossible(Quantity quantity, double value);

/// Takes out what is impossible, names that and the gaps, and sums up the rest. There must be days,
/// in order.
doc::Normals normalsFromDays(Findings& findings, std::vector<RecordedDay> days);

QString dateText(std::int64_t dayNumber);
std::optional<std::int64_t> dayNumber(int year, int month, int day);

} // namespace almanac::station
