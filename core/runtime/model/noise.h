#pragma once

#include "runtime/base/hash.h"
#include "runtime/base/math.h"

namespace almanac {

/// std::floor as an integer, without the library call that older processors need for it.
constexpr std::int64_t floorToInt(double x) {
    const auto whole = static_cast<std::int64_t>(x);
    return whole - (static_cast<double>(whole) > x ? 1 : 0);
}

/// Smooth noise from -1 to 1, with a new random value at each whole x. It keeps the two values that
/// it last stood between.
class SmoothNoise {
public:
    constexpr double at(Hash key, double x) {
        if (key != m_key || x < m_node || x >= m_nextNode) {
            const std::int64_t node = floorToInt(x);
            const auto counter = static_cast<std::uint64_t>(node);
            m_key = key;
            m_node = static_cast<double>(node);
            m_nextNode = m_node + 1;
            m_before = signedUniform(mix(key, counter));
            m_after = signedUniform(mix(key, counter + 1));
        }
        return math::lerp(m_before, m_after, math::smoothstep(x - m_node));
    }

private:
    Hash m_key = 0;
    double m_node = 0;
    double m_nextNode = 0;
    double m_before = 0;
    double m_after = 0;
};

constexpr double smoothNoise(Hash key, double x) { return SmoothNoise().at(key, x); }

/// Two octaves of it, with a mean of 0 and a standard deviation of 1; never beyond 2.7. One
/// octave's variance is 1/3 at a node and 26/105 on average, and the second adds a quarter of that.
class StandardNoise {
public:
    constexpr double at(Hash key, double x) {
        constexpr double scale = 1.7974340685458342; // 1 / sqrt(1.25 * 26 / 105)
        return scale * (m_slow.at(key, x) + m_quick.at(~key, x * 2.3 + 0.37) / 2);
    }

private:
    SmoothNoise m_slow;
    SmoothNoise m_quick;
};

} // namespace almanac
