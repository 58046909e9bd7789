#pragma once

#include "plugins/importers/station/fields.h"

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
    HundredthsInch,
    Metres,
    MmPerSecond,
    MmPerHour,
    MmPerDay,
    MmPerMonth,
    InchesPerHour,
    InchesPerDay,
    TenthsMetresPerSecond,
    MetresPerSecond,
    KilometresPerHour,
    MilesPerHour,
    Knots,
    FeetPerSecond,
    Beaufort,
    Percent,
    Oktas,
    Tenths,
    Fraction,
    /// Wind whose unit follows the rest of the file: mph in a US one, and else m/s or km/h.
    MetresOrMiles,
    KilometresOrMiles,
};

constexpr bool isKnown(Unit unit) { return unit != Unit::Unstated && unit <= Unit::Fraction; }
constexpr bool isTenths(Unit unit) {
    return unit == Unit::TenthsCelsius || unit == Unit::TenthsMm ||
           unit == Unit::TenthsMetresPerSecond;
}

constexpr bool isRate(Unit unit) { return unit >= Unit::MmPerSecond && unit <= Unit::InchesPerDay; }
constexpr double hoursAYear = 365.25 * 24;
/// The time that a rate is given for.
double hoursOf(Unit rate);

std::vector<Unit> unitsOf(Kind kind);
/// As `--column` takes it, and as the dialog shows it. The unit must be known.
plugin::Question::Choice namesOf(Unit unit);

/// The first unit of that kind in the text.
Unit findUnit(const QString& text, Kind kind);
/// The text without units of any kind.
QString withoutUnits(QString text);
/// Into °C, mm, m/s or a share from 0 to 1. A rate stays one, for its own time.
double converted(double value, Unit unit);

} // namespace almanac::station
