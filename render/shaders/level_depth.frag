#include "lib/depth.glsl"
#include "lib/part.glsl"

void MAIN() {
    if (texture(picture, coordinates).a * tint.a < 0.5) {
        discard;
    }
    FRAGCOLOR = packNearness(gl_FragCoord.z);
}
