#include "lib/common.glsl"

vec3 rayThrough(vec2 point) {
    return normalize(viewForward + point.x * viewRight + point.y * viewUp);
}

// The point of the screen times the depth, and then the depth.
vec3 projected(vec3 position) {
    vec3 offset = position - eye;
    return vec3(dot(offset, viewRight) / dot(viewRight, viewRight),
                dot(offset, viewUp) / dot(viewUp, viewUp), dot(offset, viewForward));
}

vec4 clipPosition(vec3 point, float layer) {
    return vec4(point.x, point.y * NDC_Y_UP, layer * point.z, point.z);
}
