#include "lib/part.glsl"

// The roughness, and these bits from the lowest: one for movable; two each for how the texture
// wraps across and down (it repeats, is clamped or is mirrored); and one for square texels.
VARYING vec2 traits;

int levelBits() {
    return int(traits.y + 0.5);
}

// Linear, with the alpha cut at a half.
vec4 baseColor() {
    int bits = levelBits();
    vec2 size = vec2(textureSize(picture, 0));
    vec2 wrap = vec2((bits >> 1) & 3, (bits >> 3) & 3);
    vec2 at = mix(coordinates, 1.0 - abs(mod(coordinates, 2.0) - 1.0), step(1.5, wrap));
    at = mix(at, clamp(at, 0.5 / size, 1.0 - 0.5 / size), step(0.5, wrap));
    at = (bits & 32) != 0 ? (floor(at * size) + 0.5) / size : at;
    vec4 texel = textureGrad(picture, at, dFdx(coordinates), dFdy(coordinates));
    return tint * vec4(pow(texel.rgb, vec3(2.2)), texel.a);
}
