#include "lib/particle.glsl"

// A few droplets, thrown up and out, over a flat ring.
float crown(vec2 at, float age) {
    vec2 fromFoot = at + vec2(0.0, 0.8);
    float spread = sqrt(age);
    float arc = ramp(0.22, 0.0, abs(length(fromFoot * vec2(1.3, 0.7)) - spread));
    float droplets = ramp(0.3, 1.0, cos(9.0 * atan(fromFoot.x, fromFoot.y + 1e-4) + 9.0 * shade.a));
    float ring = ramp(0.3, 0.0, abs(length(fromFoot * vec2(1.2, 5.0)) - spread));
    return max(arc * droplets * step(0.1, fromFoot.y), 0.7 * ring);
}

void MAIN() {
    float shape = splash > 0.0 ? crown(corner, splash) : ramp(1.0, 0.2, length(corner));
    float opacity = isHidden(surfaces) ? 0.0 : shape * shade.a;
    FRAGCOLOR = vec4(shade.rgb, 1.0) * opacity;
}
