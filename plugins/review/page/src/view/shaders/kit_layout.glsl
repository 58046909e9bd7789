// How the kit lays out its pictures of the clouds and the haze, as in its own passes.glsl.
#include "look/common.glsl"

const float cloudMargin = 1.04;

vec2 hazePoint(vec3 ray) {
    return vec2(atan(ray.x, ray.z + 1e-9) / pi, sign(ray.y) * sqrt(abs(ray.y)));
}
