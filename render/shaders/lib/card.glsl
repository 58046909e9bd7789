#include "lib/part.glsl"

// The map's directions of the sprite's right and up, each as strong as it bends the normal.
VARYING vec3 cardRight;
VARYING vec3 cardUp;
// 0 to 1 from its foot to its top, and whether its brightest texels are petals.
VARYING vec2 growth;
