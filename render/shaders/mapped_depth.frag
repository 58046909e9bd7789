#include "lib/depth.glsl"
#include "lib/mapped.glsl"

// It declares the varyings of mapped.vert, or Direct3D would look for gl_FragCoord in their place.
void MAIN() {
    FRAGCOLOR = packNearness(gl_FragCoord.z);
}
