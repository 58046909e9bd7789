#include "lib/air.glsl"

// Every scale divides the wind drift's period of 65,536 m.

// The billows and the curls at a point of the volume that sky/cloud_noise.h describes.
vec2 volume(vec3 at) {
    vec3 texel = fract(at.xzy) * 64.0;
    float slice = floor(texel.z);
    vec2 corner = vec2(mod(slice, 8.0), floor(slice / 8.0)) * 66.0 + 1.5;
    vec4 pair = look(cloudNoise, (corner + texel.xy) / 528.0);
    return mix(pair.rb, pair.ga, texel.z - slice) - 0.5;
}

float cloudThickness() {
    return mix(1500.0, 2300.0, cloudiness.y);
}

// The cover and the storm over a spot.
vec2 weatherAt(vec2 at) {
    return look(cloudTable, airUv(at)).rg;
}

// Above 0 where a column holds cloud, and the more the taller that is.
float cloudPlan(vec2 at, vec2 weather) {
    float cover = weather.x;
    float threshold = 0.2 - 0.43 * cover + 0.3 * ramp(0.12, 0.0, cover) - 0.2 * ramp(0.75, 1.0, cover);
    return look(noiseTile, (at - drift) / 16384.0).r - 0.5 - threshold;
}

// Above 0 inside the cloud. `rise` is 0 at the layer's base and 1 at its top.
float cloudBody(vec3 position, float rise, float plan, vec2 weather) {
    vec3 moved = position - vec3(drift.x, 0.0, drift.y);
    float billows = volume(moved / 4096.0).x;
    // Fair clouds have flat bases, and a closed deck hangs in lumps.
    float baseDepth = mix(0.1, 0.34, ramp(0.6, 1.0, weather.x));
    float base = unit(1.0 - rise / baseDepth);
    float shaped = min(plan, 0.26) + 0.5 * billows - 0.3 * rise - 0.45 * base * base;
    return shaped - 0.4 * ramp(0.75, 1.0, rise) + 0.03;
}

// For each metre.
float cloudExtinction(float body) {
    return 0.03 * unit(body * 11.0);
}
