#include "lib/surface.glsl"

VARYING vec3 place;
VARYING vec3 facing;
VARYING vec2 coordinates;
VARYING vec4 tint;
// The roughness, and these bits from the lowest: one for movable; two each for how the texture
// wraps across and down (it repeats, is clamped or is mirrored); one for square texels; one for
// blended; and five of transmission.
VARYING vec2 traits;
