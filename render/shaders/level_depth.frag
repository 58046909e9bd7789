#include "lib/depth.glsl"
#include "lib/level.glsl"

void MAIN() {
    if (baseColor().a < 0.5) {
        discard;
    }
    FRAGCOLOR = packNearness(gl_FragCoord.z);
}
