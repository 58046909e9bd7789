#pragma once

#include "authoring/document/document.h"

namespace almanac::doc {

/// The planet as a pack holds it: one with no months has twelve of 30 days, and seasons are sorted.
std::optional<Planet> completePlanet(const Document& document);

/// Safe for any document: a day or month that is out of range is held to the nearest valid one.
Calendar calendarOf(const Document& document);

/// The length of that calendar's day.
double daySeconds(const Document& document);

/// Game seconds a real second: the clock's own, or what its day and night lengths make it.
double usualPace(const Document& document);

} // namespace almanac::doc
