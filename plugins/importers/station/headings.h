#pragma once

#include "plugins/importers/station/units.h"

namespace almanac::station {

/// What a column, or a row of normals, holds.
enum class Field : std::uint8_t {
    Other,
    Measure,    ///< A Quantity.
    Conditions, ///< A WMO weather code, or words such as "fog".
    MonthSunHours,
    DaySunHours,
    Date,
    Year,
    Month,
    Day,
    DayOfYear,
    Hour,
    Station,
    Name,
    Latitude,
    Longitude,
    Elevation,
};

struct Heading {
    Field field = Field::Other;
    Quantity quantity = Quantity::Mean;
    /// Of two that hold the same, the lower is the better.
    int rank = 0;
    Unit unit = Unit::Unstated;
};

/// Knows the names that NOAA, Open-Meteo, Meteostat, other services and encyclopedias use, and
/// plain English ones. Of two units, as in "°C (°F)", the first counts.
Heading readHeading(const QString& text);

} // namespace almanac::station
