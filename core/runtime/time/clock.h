#pragma once

#include "runtime/time/planet.h"

namespace almanac {

/// Real nanoseconds, as the host reports them.
using RealTime = std::int64_t;

constexpr RealTime realSecondNs = 1'000'000'000;

/// Game seconds a real second, as an exact fraction. Zero pauses and a negative one runs backwards.
struct Rate {
    std::int64_t numerator = 1;
    std::int64_t denominator = 1; ///< Positive, and at most 4e12 when multiplied by the numerator.

    static constexpr double limit = 1e9;

    /// The nearest fraction that fits, for a finite rate within the limit: 0.1 gives 1/10.
    static Rate nearest(double rate);
    double toDouble() const;
    bool operator==(const Rate&) const = default;
};

/// Game time as whole real nanoseconds times a rate. The part of a millisecond that is left over
/// is carried, so any division of a span into steps ends on the same time.
struct GameClock {
    GameTime time = 0;
    Rate rate;
    std::int64_t remainder = 0; ///< In 1 / (denominator * 1e6) of a millisecond; never negative.

    /// For a span of 0 or more. Stops at plus or minus maxGameTime.
    void advance(RealTime span);
    /// Setting the rate that it already has changes nothing.
    void setRate(Rate newRate);
    /// The shortest span after which `time` has reached the target, in the direction that the
    /// clock runs: 0 if it has already, the largest RealTime if it never will.
    RealTime spanUntil(GameTime target) const;
};

} // namespace almanac
