#include "lib/common.glsl"

// The table is two of sky/atmosphere.h's SkyView, one above the other.
vec3 skyLitBy(vec3 source, float tile, vec3 ray) {
    const float side = 40.0;
    float cosine = dot(ray.xz, source.xz) * inversesqrt(dot(ray.xz, ray.xz) * dot(source.xz, source.xz) + 1e-12);
    vec2 at = sqrt(vec2(acos(clamp(cosine, -1.0, 1.0)), 2.0 * asin(unit(ray.y))) / pi);
    return look(skyTable, (at * (side - 1.0) + vec2(0.5, 0.5 + tile * side)) / vec2(side, 2.0 * side)).rgb;
}

vec3 clearSky(vec3 ray) {
    vec3 glow = nightGlow * (0.45 + 1.2 * exp(-5.0 * max(ray.y, 0.0)));
    return skyLitBy(sunDirection, 0.0, ray) + skyLitBy(moonDirection, 1.0, ray) + glow;
}

// The light of the air itself toward the horizon, which distant things fade into.
vec3 airLight(vec3 ray) {
    vec3 clear = clearSky(normalize(vec3(ray.x, max(ray.y, 0.035), ray.z)));
    float closed = cloudiness.x * cloudiness.x * cloudiness.x;
    return mix(clear, deckLight * 0.85, closed * closed);
}
