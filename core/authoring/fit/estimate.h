#pragma once

#include "authoring/fit/normals.h"

namespace almanac::doc {

/// Fills in what a playable climate needs and the record lacks, by rules of thumb: the mean, low
/// and high, the spread, the humidity, the cloud and the wind, and wet days where there is an
/// amount. It never invents precipitation, fog or thunder. No month may be `unmeasured`.
Normals withEstimates(Normals normals, double latitude);

} // namespace almanac::doc
