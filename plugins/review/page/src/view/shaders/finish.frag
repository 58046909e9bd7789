#include "smooth.frag"

// The finished picture, with the depth that hides the kit's drops and bolts behind the land.
void MAIN() {
    smoothEdges();
    float range = texelAt(surfaces, screen).x;
    vec4 clip = VIEWPROJECTION_MATRIX * vec4(eye + rayThrough(screen) * range, 1.0);
    gl_FragDepth = range > 0.0 ? 0.5 + 0.5 * clip.z / clip.w : 1.0;
}
