#include "lib/common.glsl"
#include "look/lying.glsl"
#include "look/own_snow.glsl"

float coverOnSlope(vec4 slope, float height) {
    return mix(slope.x, slope.y, unit((height - slope.z) / max(slope.w - slope.z, 1.0)));
}

// moment/cover_map.h describes the table.
Lying lyingAt(vec3 position) {
    float edge = 0.5 / float(textureSize(coverTable, 0).x);
    vec2 uv = clamp(warpedUv(coverGrid, position.xz), edge, 1.0 - edge) / vec2(1.0, 3.0);
    vec2 next = vec2(0.0, 1.0 / 3.0);
    vec4 mapped = look(coverTable, uv);
    vec2 white = vec2(coverOnSlope(look(coverTable, uv + next), position.y),
                      coverOnSlope(look(coverTable, uv + 2.0 * next), position.y));

    // The camera's own values are never late, and miss no small region.
    float apart = length((position - underfoot.xyz) * vec3(1.0, 2.0, 1.0));
    float isOwn = ramp(2.0, 1.0, apart / underfoot.w);
    mapped = mix(mapped, ground, isOwn);
    white = mix(white, vec2(snowCoverAt(position.y), frostCover), isOwn);
    return Lying(mapped.x, mapped.y, mapped.z, mapped.w, white.x, white.y);
}
