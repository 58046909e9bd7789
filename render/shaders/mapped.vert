#include "lib/mapped.glsl"

void MAIN() {
    place = VERTEX;
    facing = NORMAL;
    coordinates = UV0;
    traits = UV1;
    tint = COLOR;
    POSITION = VIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
