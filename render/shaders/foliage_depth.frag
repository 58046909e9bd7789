#include "lib/cutout.glsl"
#include "lib/depth.glsl"

void MAIN() {
    if (isClear(texture(picture, coordinates).a)) {
        discard;
    }
    FRAGCOLOR = packNearness(gl_FragCoord.z);
}
