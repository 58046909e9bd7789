#pragma once

#include "runtime/sky/orbits.h"

/// Earth's sun and moon. More than 4,000 years from 2000 the orbit stops changing and keeps step
/// with the Gregorian year, so that July is summer in any year.
namespace almanac::earth {

Body sun(GameTime time);
Body moon(GameTime time);
double meanSunAngle(GameTime time);

} // namespace almanac::earth
