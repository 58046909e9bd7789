#include "lib/depth.glsl"

void MAIN() {
    FRAGCOLOR = packNearness(gl_FragCoord.z);
}
