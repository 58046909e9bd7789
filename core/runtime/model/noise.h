#pragma once

#include "runtime/base/hash.h"
#include "runtime/base/math.h"

namespace almanac {

/// std::floor as an integer, without the library call that older processors need for it.
constexpr std::int64_t floorToInt(double x) {
    const auto whole = static_cast<std::int64_t>(x);
    return whole - (static_cast<double>(whole) > x ? 1 : 0);
}

/// Smooth noise from -1 to 1, with a new random value at each whole x.
constexpr double smoothNoise(Hash key, double x) {
    const std::int64_t node = floorToInt(x);
    const auto counter = static_cast<std::uint64_t>(node);
    return math::lerp(signedUniform(mix(key, counter)), signedUniform(mix(key, counter + 1)),
                      math::smoothstep(x - static_cast<double>(node)));
}

/// Two octaves of it, with a mean of 0 and a standard deviation of 1; never beyond 2.7. One
/// octave's variance is 1/3 at a node and 26/105 on average, and the second adds a quarter of that.
constexpr double standardNoise(Hash key, double x) {
    constexpr double scale = 1.7974340685458342; // 1 / sqrt(1.25 * 26 / 105)
    return scale * (smoothNoise(key, x) + smoothNoise(~key, x * 2.3 + 0.37) / 2);
}

} // namespace almanac
