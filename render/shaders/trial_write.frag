#include "lib/screen.glsl"

void MAIN() {
    FRAGCOLOR = vec4(packBytes(screen.y > 0.0 ? vec3(1.0, 0.0, 1.0) : vec3(1.0, 1.0, 0.0)));
}
