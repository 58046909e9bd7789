#include "lib/part.glsl"

// The map's directions of the sprite's right and up, each as strong as it bends the normal.
VARYING vec3 cardRight;
VARYING vec3 cardUp;
// 0 to 1 from its foot to its top, and whether its brightest texels are petals.
VARYING vec2 growth;

// Mipmaps thin a sprite's fine parts out, so the cut lies lower at a distance.
bool isClear(float coverage) {
    float texels = 1024.0 * abs(dFdx(coordinates.x)) + 1024.0 * abs(dFdy(coordinates.x));
    return coverage < mix(0.5, 0.3, unit(texels / 12.0));
}
