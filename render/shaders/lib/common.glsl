#include "look/common.glsl"

// The one texel of a pass that holds a point.
vec4 texelAt(sampler2D map, vec2 point) {
    ivec2 size = textureSize(map, 0);
    return texelFetch(map, clamp(ivec2(passUv(point) * vec2(size)), ivec2(0), size - 1), 0);
}

// Where a spot lies in a map whose cells grow away from its centre (stage/warped_grid.h). The
// logarithm is asinh(), which HLSL lacks.
vec2 warpedUv(vec4 warp, vec2 at) {
    vec2 away = (at - warp.xy) / warp.z;
    return 0.5 + sign(away) * log(abs(away) + sqrt(away * away + 1.0)) * warp.w;
}

// Three numbers from 0 to 1 as the bytes of a whole number, which a float holds exactly.
float packBytes(vec3 parts) {
    return dot(floor(clamp(parts, 0.0, 1.0) * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0));
}

vec3 unpackBytes(float number) {
    int bits = int(number);
    return vec3(ivec3(bits >> 16, bits >> 8, bits) & 255) / 255.0;
}
