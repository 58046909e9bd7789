#pragma once

#include "render/globe/lens.h"
#include "render/overlay/ink.h"

namespace almanac::render {

/// Lines every 15°.
void paintGraticule(Ink& ink, const Lens& lens);
/// The tropics and the polar circles of a planet whose sun reaches this declination.
void paintCircles(Ink& ink, const Lens& lens, const GlobeCamera& camera, double tropicDegrees);
void paintSubsolarPoint(Ink& ink, const Lens& lens, GlobePoint point);

/// Such as "45.0° N  7.5° W".
QString coordinatesText(GlobePoint point);

} // namespace almanac::render
