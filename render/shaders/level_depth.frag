#include "lib/depth.glsl"
#include "lib/level.glsl"

// A shadow is whole or absent, so only what stops most of the light casts one.
void MAIN() {
    if (opacityOf(levelLook()) < 0.55) {
        discard;
    }
    FRAGCOLOR = packNearness(gl_FragCoord.z);
}
