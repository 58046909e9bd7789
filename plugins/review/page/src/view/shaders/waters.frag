#include "weathering.frag"

void freeze(inout Surface s, vec3 position, float share) {
    vec4 floes = noiseAt(position.xz, 1100.0, 2.0 * s.range * pixelRadians);
    float frozen = ramp(-0.03, 0.03, 1.1 * share - 0.05 - unit(0.5 + 2.0 * floes.r));
    // The wind sweeps patches bare, so that a lake still shows in a white land.
    float snowed = ramp(-0.1, 0.2, 0.6 * lyingAt(position).snow - 0.5 - 2.0 * floes.r - floes.g);
    vec3 ice = mix(vec3(0.14, 0.24, 0.32) * (1.0 + floes.r), vec3(0.74, 0.77, 0.82), snowed);
    s.albedo = mix(s.albedo, ice, frozen);
    s.normal = normalize(mix(s.normal, up, frozen));
    s.roughness = mix(s.roughness, mix(0.25, 0.8, snowed), frozen);
}

// The viewport's sea and weather, with each pixel's own water in place of one level for all.
void MAIN() {
    vec3 body = texelAt(waterLevels, screen).rgb;
    weather(body.y > 0.0 ? body.x : seaLevel);
    Surface s = unpackSurface(FRAGCOLOR);
    if (s.kind == water && body.y > 0.0) {
        vec3 ray = rayThrough(screen);
        Surface bed = unpackSurface(texelAt(surfaces, screen));
        float depth = bed.range > 0.0 ? (s.range - bed.range) * ray.y : 100.0;
        // Over grass or mud it is murkier than over sand, or a river would hardly show.
        depth *= mix(7.0, 1.0, ramp(0.18, 0.32, bed.albedo.r));
        // Water takes red first, which turns sandy shallows turquoise.
        vec3 kept = exp(-depth * vec3(0.7, 0.17, 0.16)) * ramp(16.0, 6.0, depth);
        vec3 root = unpackBytes(body.z);
        vec3 albedo = mix(root * root, 0.9 * bed.albedo, kept);
        // Foam is rough, and keeps its white.
        s.albedo = mix(s.albedo, albedo, ramp(0.8, 0.6, s.roughness));
        freeze(s, eye + ray * s.range, body.y - 1.0);
        FRAGCOLOR = packSurface(s);
    }
}
