#include "lib/part.glsl"

// `waterState` is the tide in metres, and the share of ice.
void MAIN() {
    place = VERTEX + up * waterState.x;
    POSITION = VIEWPROJECTION_MATRIX * vec4(place, 1.0);
}
