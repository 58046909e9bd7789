#pragma once

#include "plugins/importers/station/station.h"

namespace almanac::station {

/// What a column, or a row of normals, holds.
enum class Field : std::uint8_t {
    Other,
    Mean,
    Low,
    High,
    Precipitation, ///< All of it. Without it, the next four add up to it.
    Rain,
    Showers,
    Snowfall, ///< The depth of new snow.
    SnowWater,
    Humidity,
    Cloud,
    Wind,
    WindFrom,
    Fog,
    Mist,
    Thunder,
    WetDays,
    MonthSunHours,
    DaySunHours,
    Conditions, ///< A WMO weather code, or words such as "fog".
    Date,
    Year,
    Month,
    Day,
    DayOfYear,
    Hour,
    Minute,
    Station,
    Name,
    Latitude,
    Longitude,
    Elevation,
    Flag,    ///< Of another column's quality.
    Report,  ///< NOAA's kind of report: routine, special, or a summary.
    Element, ///< Names what the row's Value is.
    Value,
};

/// Fields of one kind share their units.
enum class Kind : std::uint8_t { Plain, Degrees, Depth, Speed, Share };

/// It is weather, and not a part of where or when.
constexpr bool isMeasure(Field field) { return field >= Field::Mean && field <= Field::Conditions; }
constexpr bool isAddedToRain(Field field) {
    return field >= Field::Showers && field <= Field::SnowWater;
}
constexpr bool isForMonths(Field field) {
    return field >= Field::WetDays && field <= Field::DaySunHours;
}
constexpr bool isEvent(Field field) {
    return (field >= Field::Fog && field <= Field::Thunder) || field == Field::Conditions;
}

Kind kindOf(Field field);
/// What it adds to, if anything.
std::optional<Quantity> quantityOf(Field field);
/// As `--column` takes it.
QString keyOf(Field field);
QString labelOf(Field field);

} // namespace almanac::station
