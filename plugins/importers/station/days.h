#pragma once

#include "plugins/importers/station/station.h"

#include <cmath>

namespace almanac::station {

/// From readings of part of a day each, in order. A day needs three quarters of its readings, and
/// impossible ones do not count.
std::vector<RecordedDay> daysFromReadings(Findings& findings, std::vector<RecordedDay> all);

/// Takes out what is impossible, names that and the gaps, and sums up the rest. There must be days,
/// in order.
doc::Normals normalsFromDays(Findings& findings, std::vector<RecordedDay> days);

/// Stations write a direction of 0 for it, which is not north.
inline bool isCalm(double speed, double direction) {
    return speed == 0 || (std::isnan(speed) && direction == 0);
}

QString dateText(std::int64_t dayNumber);
std::optional<std::int64_t> dayNumber(int year, int month, int day);

} // namespace almanac::station
