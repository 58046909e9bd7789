#include "lib/common.glsl"

// A map of shadows or of shelter holds how near each texel is to the source; 0 is nothing.
vec4 packNearness(float depth) {
    return vec4(unpackBytes((1.0 - depth) * 16777215.0), 1.0);
}

float nearnessAt(sampler2D map, ivec2 cell) {
    return dot(texelFetch(map, cell, 0).rgb, vec3(65536.0, 256.0, 1.0) * 255.0 / 16777215.0);
}

// Whether a point of the map's clip space sees the source.
float unblockedTexel(sampler2D map, vec3 point) {
    ivec2 size = textureSize(map, 0);
    ivec2 cell = clamp(ivec2(passUv(point.xy) * vec2(size)), ivec2(0), size - 1);
    return step(nearnessAt(map, cell), unit(0.5 - 0.5 * point.z));
}

// The same, filtered between four texels.
float unblocked(sampler2D map, vec3 point) {
    ivec2 size = textureSize(map, 0);
    vec2 at = passUv(point.xy) * vec2(size) - 0.5;
    ivec2 cell = clamp(ivec2(floor(at)), ivec2(0), size - 2);
    vec4 blockers = vec4(nearnessAt(map, cell), nearnessAt(map, cell + ivec2(1, 0)),
                         nearnessAt(map, cell + ivec2(0, 1)), nearnessAt(map, cell + 1));
    vec4 seen = step(blockers, vec4(unit(0.5 - 0.5 * point.z)));
    vec2 rows = mix(seen.xz, seen.yw, fract(at.x));
    return mix(rows.x, rows.y, fract(at.y));
}

// 1 within a map, and 0 at its edge and beyond.
float withinMap(vec3 point) {
    return ramp(1.0, 0.88, max(abs(point.x), abs(point.y)));
}
