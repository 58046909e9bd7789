#include "lib/built.glsl"
#include "lib/depth.glsl"

// It declares the varyings of built.vert, or Direct3D would look for gl_FragCoord in their place.
void MAIN() {
    FRAGCOLOR = packNearness(gl_FragCoord.z);
}
