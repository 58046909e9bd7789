#include "lib/common.glsl"

vec3 rayThrough(vec2 point) {
    return normalize(viewForward + point.x * viewRight + point.y * viewUp);
}

// For a point this far from the eye: its point of the screen times its depth, and then its depth.
vec3 projectedOffset(vec3 offset) {
    return vec3(dot(offset, viewRight) / dot(viewRight, viewRight),
                dot(offset, viewUp) / dot(viewUp, viewUp), dot(offset, viewForward));
}

vec3 projected(vec3 position) {
    return projectedOffset(position - eye);
}

vec4 clipPosition(vec3 point, float layer) {
    return vec4(point.x, point.y * NDC_Y_UP, layer * point.z, point.z);
}
