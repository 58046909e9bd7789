#include "lib/surface.glsl"

VARYING vec3 place;
VARYING vec3 facing;
VARYING vec2 coordinates;
VARYING vec4 tint;

// How far the wind moves a part of a plant that bends by 1. Gusts roll over the land.
vec3 windBend(vec3 position, float flutter) {
    float speed = length(wind);
    float gust = sin(dot(position.xz, vec2(0.11, 0.07)) - seconds * 0.5 * pi);
    float shake = sin(position.x * 0.9 + position.z * 1.3 + seconds * 1.5 * pi + flutter * 6.0);
    vec2 push = wind / (7.0 + 0.35 * speed) * (0.75 + 0.3 * gust + 0.16 * shake);
    return vec3(push.x, -0.22 * dot(push, push), push.y);
}

vec3 grassColor(float dryness) {
    vec3 summer = mix(vec3(0.058, 0.118, 0.018), vec3(0.19, 0.2, 0.045), dryness);
    vec3 fresh = mix(summer, vec3(0.085, 0.18, 0.02), 0.6 * season.z);
    return mix(fresh, mix(vec3(0.13, 0.13, 0.04), vec3(0.26, 0.19, 0.08), dryness), season.y);
}

// Meadows are patched with drier grass.
float dryness(vec2 at) {
    float patches = textureLod(noiseTile, at / 310.0, 0.0).r + textureLod(noiseTile, at / 83.0, 0.0).g;
    return unit(1.5 * patches - 1.1);
}

vec3 towardEye(vec3 normal) {
    return dot(normal, eye - place) < 0.0 ? -normal : normal;
}
