#include "lib/card.glsl"

// Mipmaps thin a sprite's fine parts out, so the cut lies lower at a distance.
bool isClear(float coverage) {
    float texels = 1024.0 * abs(dFdx(coordinates.x)) + 1024.0 * abs(dFdy(coordinates.x));
    return coverage < mix(0.5, 0.36, unit(texels / 24.0));
}
