#include "lib/depth.glsl"
#include "lib/level.glsl"

// However clear a pane is, it keeps the rain off.
void MAIN() {
    if (levelLook().isHole) {
        discard;
    }
    FRAGCOLOR = packNearness(gl_FragCoord.z);
}
