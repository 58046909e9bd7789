#pragma once

#include <QString>

#include <vector>

namespace almanac::editor {

/// How large the units are that a project defines.
struct Measures {
    double daySeconds = 86400;
    double yearDays = 365;
    double months = 12;
    double metresPerUnit = 1;
};

enum class Dimension : std::uint8_t { None, Length, Time, Temperature, Angle, Pressure, Light };

/// What a unit's name means: so many metres, seconds, kelvins, degrees, pascals or lux.
struct NamedUnit {
    Dimension dimension = Dimension::None;
    double size = 1;
    double zero = 0;      ///< Of a temperature scale, in °C.
    bool perHour = false; ///< As a knot is a length an hour.
};

/// All that a name can mean, the usual meaning first. It is in lower case, without spaces.
std::vector<NamedUnit> unitsNamed(const QString& name, const Measures& measures);

} // namespace almanac::editor
