#include "lib/depth.glsl"

// The extinction of fog, haze and dust over a spot, for each km, and the height of its ground.
vec4 airAt(vec2 at) {
    return look(hazeTable, warpedUv(airGrid, at));
}

// The hills, and near by the roofs and trees, cast shafts of shadow through the air.
float keyPastLand(vec3 position) {
    vec3 far = (toFarShadows * vec4(position + 20.0 * keyDirection, 1.0)).xyz;
    vec3 near = (toNearShadows * vec4(position, 1.0)).xyz;
    return mix(1.0, unblockedTexel(farShadows, far), withinMap(far)) *
           (isDraft ? 1.0 : mix(1.0, unblockedTexel(nearShadows, near), withinMap(near)));
}
