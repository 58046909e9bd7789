#include "lib/level.glsl"

void MAIN() {
    vec4 color = baseColor();
    vec3 faceNormal = towardEye(normalize(cross(dFdx(place), dFdy(place))));
    if (color.a < 0.5) {
        discard;
    }
    vec3 normal = dot(facing, facing) > 0.01 ? normalize(facing) : faceNormal;
    normal *= dot(normal, faceNormal) < 0.0 ? -1.0 : 1.0;
    float kind = (levelBits() & 1) != 0 ? movable : solid;
    FRAGCOLOR = packSurface(Surface(distance(place, eye), color.rgb, normal, traits.x, 0.9, kind));
}
