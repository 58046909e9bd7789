#include "lib/screen.glsl"

void MAIN() {
    FRAGCOLOR = vec4(unpackBytes(texelAt(written, screen).x), 1.0);
}
