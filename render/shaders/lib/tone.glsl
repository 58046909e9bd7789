#include "lib/common.glsl"

// A filmic curve on slightly mixed primaries, so that bright colours run to white, and then sRGB.
vec3 toDisplay(vec3 light) {
    vec3 x = mix(light, vec3(luminance(light)), 0.12);
    x = pow(max(x, 0.0), vec3(1.28));
    x = x / (x + 0.42);
    x = clamp(mix(vec3(luminance(x)), x, 1.2), 0.0, 1.0);
    return mix(12.92 * x, 1.055 * pow(x, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, x));
}
