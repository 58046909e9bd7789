#include "weathering.frag"

// The viewport's sea and weather, with each pixel's own water in place of one level for all.
void MAIN() {
    vec2 level = texelAt(waterLevels, screen).rg;
    weather(level.y > 0.0 ? level.x : seaLevel);
    Surface s = unpackSurface(FRAGCOLOR);
    if (s.kind == water && level.y > 1.0) {
        vec3 position = eye + rayThrough(screen) * s.range;
        vec4 floes = noiseAt(position.xz, 260.0, 4.0 * s.range * pixelRadians);
        float frozen = ramp(-0.03, 0.03, 1.1 * (level.y - 1.0) - 0.05 - unit(0.5 + 2.0 * floes.r));
        float snowed = ramp(-0.1, 0.2, lyingAt(position).snow - 0.5 - 1.5 * floes.g);
        vec3 ice = mix(vec3(0.16, 0.24, 0.3) * (1.0 + floes.g), vec3(0.74, 0.77, 0.82), snowed);
        s.albedo = mix(s.albedo, ice, frozen);
        s.normal = normalize(mix(s.normal, up, frozen));
        s.roughness = mix(s.roughness, mix(0.25, 0.8, snowed), frozen);
        FRAGCOLOR = packSurface(s);
    }
}
