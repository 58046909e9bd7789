#include "lib/common.glsl"

vec3 filmic(vec3 light) {
    vec3 x = 2.19 * pow(max(light, 1e-6), vec3(1.68));
    return pow(x / (1.0 + x), vec3(1.0 / 1.4));
}

// The curve on each primary runs bright colours to white. Mixed with the curve on the brightest
// alone, it leaves a sunset its hue. The result is sRGB.
vec3 toDisplay(vec3 light) {
    vec3 x = filmic(light);
    float peak = max(light.r, max(light.g, light.b)) + 1e-6;
    x = mix(x, light / peak * max(x.r, max(x.g, x.b)), 0.5 * exp(-0.25 * peak));
    return mix(12.92 * x, 1.055 * pow(x, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, x));
}
