#include "lib/particle.glsl"

vec4 placeParticle(vec3 position) {
    whereabouts = vec4(projected(position), distance(position, eye));
    return clipPosition(whereabouts.xyz, 0.5);
}
