#include "lib/screen.glsl"

// Blurs along edges, after Lottes's FXAA (2009). The picture's alpha is its luminance.
void MAIN() {
    vec2 texel = 1.0 / vec2(textureSize(composed, 0));
    vec2 uv = passUv(screen);
    vec4 middle = look(composed, uv);
    vec2 other = vec2(texel.x, -texel.y);
    vec4 corners = vec4(look(composed, uv + 0.5 * texel).a, look(composed, uv - 0.5 * texel).a,
                        look(composed, uv + 0.5 * other).a, look(composed, uv - 0.5 * other).a);
    vec2 rises = corners.xz - corners.yw;
    vec2 along = vec2(rises.y - rises.x, rises.x + rises.y);
    vec2 reach = clamp(along / (min(abs(along.x), abs(along.y)) + 0.04), -2.5, 2.5);
    reach *= 0.45 * texel;
    vec3 blurred = 0.5 * (look(composed, uv + reach).rgb + look(composed, uv - reach).rgb);
    FRAGCOLOR = vec4(mix(middle.rgb, blurred, 0.75 * ramp(0.03, 0.12, length(along))), 1.0);
}
