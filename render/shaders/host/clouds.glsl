#include "lib/common.glsl"

// The billows and the curls at a point of the volume that sky/cloud_noise.h describes.
vec2 volume(vec3 at) {
    vec3 texel = fract(at.xzy) * 64.0;
    float slice = floor(texel.z);
    vec2 corner = vec2(mod(slice, 8.0), floor(slice / 8.0)) * 66.0 + 1.5;
    vec4 pair = look(cloudNoise, (corner + texel.xy) / 528.0);
    return mix(pair.rb, pair.ga, texel.z - slice) - 0.5;
}

// The cover and the storm over a spot.
vec2 weatherAt(vec2 at) {
    return look(cloudTable, warpedUv(airGrid, at)).rg;
}

// The length of a step, as a share of its distance.
const float cloudStride = isDraft ? 0.022 : 0.0045;
