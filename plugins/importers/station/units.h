#pragma once

#include "plugins/importers/station/station.h"

namespace almanac::station {

enum class Unit : std::uint8_t {
    Unstated,
    TenthsCelsius,
    Celsius,
    Fahrenheit,
    Kelvin,
    TenthsMm,
    Mm,
    Cm,
    Inches,
    TenthsMetresPerSecond,
    MetresPerSecond,
    KilometresPerHour,
    MilesPerHour,
    Knots,
    Percent,
    Oktas,
    Tenths,
    /// Wind whose unit follows the rest of the file: mph in a US one, and else m/s or km/h.
    MetresOrMiles,
    KilometresOrMiles,
};

using Units = doc::ByQuantity<Unit>;

/// The first unit in the text that suits the quantity.
Unit findUnit(const QString& text, Quantity quantity);
/// The text without units of any kind.
QString withoutUnits(QString text);
/// Into the unit of its Quantity.
double converted(double value, Unit unit);

/// Converts the rows to the units of their quantities. What the file does not state is told from
/// the values where they allow only one reading, and asked for where not.
Problems convertUnits(Findings& findings, std::vector<RecordedDay>& rows, Units units,
                      double rowsAYear);

} // namespace almanac::station
