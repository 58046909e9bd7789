#pragma once

#include "plugins/importers/station/units.h"

namespace almanac::station {

struct Heading {
    Field field = Field::Other;
    /// The one that the name stands for, unless the file states another.
    Unit unit = Unit::Unstated;
    /// Of two that hold the same, the lower is the better.
    int rank = 0;
};

/// A guess from the names that weather services and encyclopedias use, and from plain words.
Heading readHeading(const QString& text);

/// As tables::looseName(), without what follows in brackets.
QString looseHeading(QString text);

/// The unit that a heading states. Of two, as in "°C (°F)", the first counts.
Unit unitInHeading(const QString& text, Field field);

/// What stands where a heading's unit would, if it is neither a known unit nor a part of the name.
QString unknownUnitIn(const QString& text, Field field);

/// It is headed as what is usual for the date, and not as what was measured.
bool isHeadedNormal(const QString& text);

} // namespace almanac::station
