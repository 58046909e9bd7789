#pragma once

#include "render/stage/mesh.h"
#include "runtime/base/hash.h"

namespace almanac::render {

/// A stream of numbers that is the same on every run.
class Dice {
public:
    explicit Dice(Hash seed) : m_seed(seed) {}

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(uniform(mix(m_seed, m_count++)));
    }
    float unit() { return between(0, 1); }
    vec3 inBall();
    vec3 direction() { return glm::normalize(inBall()); }

private:
    Hash m_seed;
    std::uint64_t m_count = 0;
};

/// Gradient noise from about -0.7 to 0.7, then its two derivatives. It repeats after `period`, a
/// power of two.
vec3 gradientNoise(vec2 point, int period = 1 << 16);

/// Octaves of gradient noise, mostly within -0.5 to 0.5.
float fractalNoise(vec2 point, int octaves, int period = 1 << 16);

/// Sharp ridges, about 0 to 1. Finer octaves are bent by the slope so far and fade in the valleys,
/// which reads as erosion (after Musgrave's ridged multifractal).
float ridgedNoise(vec2 at);

/// Tiles. Red and green are two fractals around a half; blue and alpha are the slope of a third.
const Picture& noiseTile();

} // namespace almanac::render
