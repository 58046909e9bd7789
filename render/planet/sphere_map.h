#pragma once

#include "render/stage/mesh.h"
#include "runtime/base/hash.h"

#include <functional>

/// Maps of a whole planet: twice as wide as high, from 180° W to 180° E, with the north on top.
namespace almanac::render {

constexpr int planetMapWidth = 2048;

/// On a sphere of radius 1 with the north pole up, the prime meridian toward +Z and 90° E toward
/// +X.
vec3 pointOnGlobe(float latitudeDegrees, float longitudeDegrees);

/// Calls `visit` with each texel's index and its point of the sphere, from several threads.
void forEachTexel(int width, const std::function<void(int, vec3)>& visit);

/// Replaces each of a map's numbers by the share of the sphere's area that has a lower one.
void rankByArea(std::vector<float>& map, int width);

/// Blurs each row by as much as the sphere squeezes it, so that nothing converges on a pole.
void smoothPoles(Picture& map);

/// Four independent noises in space, which therefore have no seam on a sphere.
class SolidNoise {
public:
    explicit SolidNoise(Hash seed);

    /// From -1 to 1, with features about a unit wide.
    vec4 at(vec3 point) const;
    /// Each octave is twice as fine as the one before, and `gain` times as strong.
    vec4 fractal(vec3 point, int octaves, float gain) const;
    /// The same of sharp crests, from 0 to about 2.
    vec4 ridges(vec3 point, int octaves) const;

private:
    std::vector<vec4> m_lattice;
};

/// From 0 at `from` to 1 at `to`, smoothly, whichever is the larger.
inline float ramp(float from, float to, float x) {
    return glm::smoothstep(0.F, 1.F, (x - from) / (to - from));
}

/// 1 at the middle, and 0 from twice the width away.
inline float bump(float x, float middle, float width) {
    return ramp(2 * width, 0, std::abs(x - middle));
}

} // namespace almanac::render
