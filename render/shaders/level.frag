#include "lib/level.glsl"

void MAIN() {
    Look own = levelLook();
    vec3 normal = levelNormal();
    if (opacityOf(own) < solidOpacity) {
        discard;
    }
    float kind = (levelBits() & 1) != 0 ? movable : solid;
    FRAGCOLOR = packSurface(Surface(distance(place, eye), own.color, normal, traits.x, 0.9, kind));
}
