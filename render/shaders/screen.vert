#include "lib/screen.glsl"

void MAIN() {
    screen = sign(VERTEX.xy);
    POSITION = clipPosition(vec3(screen, 1.0), 0.9);
}
