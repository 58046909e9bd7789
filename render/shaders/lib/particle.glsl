#include "lib/camera.glsl"

// From -1 to 1 across the quad and along it.
VARYING vec2 corner;
// For the display, and its opacity.
VARYING vec4 shade;
// As projected() gives it, and then the range.
VARYING vec4 whereabouts;
// 0 for a streak or a flake, and a splash's age from 0 to 1.
VARYING float splash;

bool isHidden(sampler2D scene) {
    float range = look(scene, passUv(whereabouts.xy / whereabouts.z)).x;
    return range > 0.0 && range < whereabouts.w;
}
