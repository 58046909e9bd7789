#include "lib/part.glsl"

// The roughness, and whether it is movable.
VARYING vec2 traits;

void MAIN() {
    vec4 texel = texture(picture, coordinates);
    if (texel.a * tint.a < 0.5) {
        discard;
    }
    vec3 faceNormal = towardEye(normalize(cross(dFdx(place), dFdy(place))));
    vec3 normal = dot(facing, facing) > 0.01 ? normalize(facing) : faceNormal;
    normal *= dot(normal, faceNormal) < 0.0 ? -1.0 : 1.0;
    FRAGCOLOR = packSurface(Surface(distance(place, eye), tint.rgb * pow(texel.rgb, vec3(2.2)),
                                    normal, traits.x, 1.0, traits.y > 0.5 ? movable : solid));
}
