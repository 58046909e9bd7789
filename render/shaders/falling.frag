#include "lib/particle.glsl"

// A crown of droplets, thrown up and out.
float crown(vec2 at, float age) {
    vec2 fromFoot = at + vec2(0.0, 1.0);
    float ring = ramp(0.4, 0.0, abs(length(fromFoot * vec2(1.3, 0.9)) - 1.1 * sqrt(age)));
    return ring * (0.55 + 0.45 * cos(11.0 * atan(fromFoot.x, fromFoot.y + 1e-4)));
}

void MAIN() {
    float shape = splash > 0.0 ? crown(corner, splash) : ramp(1.0, 0.2, length(corner));
    float opacity = isHidden(surfaces) ? 0.0 : shape * shade.a;
    FRAGCOLOR = vec4(shade.rgb, 1.0) * opacity;
}
