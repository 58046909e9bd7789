#include "lib/level_face.glsl"

void MAIN() {
    place = (partToMap * vec4(VERTEX, 1.0)).xyz;
    facing = mat3(partToMap) * NORMAL / length(partToMap[1].xyz);
    coordinates = UV0;
    traits = UV1;
    tint = COLOR;
    POSITION = VIEWPROJECTION_MATRIX * vec4(place, 1.0);
}
