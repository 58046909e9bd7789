#pragma once

#include "runtime/base/hash.h"
#include "runtime/model/water.h"

namespace almanac {

/// Eddies about one unit wide that last about one unit of time, with a typical speed of 1. They are
/// the curl of a noise, so water neither gathers nor thins anywhere.
Vec2 wanderingCurrent(Hash key, Vec2 point, double time);

/// It is still at the centre and at the rim, and strongest about a third of the way out.
Vec2 whirlpoolCurrent(const Whirlpool& whirlpool, Vec2 point);

} // namespace almanac
