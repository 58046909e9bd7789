#include "lib/lighting.glsl"
#include "lib/screen.glsl"

// The light that leaves each surface, but for its reflections; and in alpha, its share of the sky.

// How much of the sky the screen's surfaces leave (McGuire et al., "Alchemy" obscurance, 2011).
float unoccluded(Surface s, vec3 position) {
    const int occlusionTaps = 10;
    float radius = 1.6 + 0.012 * s.range;
    vec2 reach = min(radius / s.range, 0.12) / vec2(length(viewRight), length(viewUp));
    float turn = dither(gl_FragCoord.xy);
    float sum = 0.0;
    for (int i = 0; i < occlusionTaps; ++i) {
        float along = (float(i) + fract(7.0 * turn)) / float(occlusionTaps);
        float angle = 2.4 * float(i) + 2.0 * pi * turn;
        vec2 point = screen + reach * along * vec2(cos(angle), sin(angle));
        vec3 offset = eye + rayThrough(point) * look(surfaces, passUv(point)).x - position;
        float gap = length(offset) + 0.02 + 2.0 * s.range * pixelRadians;
        sum += unit(dot(offset, s.normal) / gap - 0.2) * ramp(3.0 * radius, radius, gap);
    }
    return exp(-(s.kind == foliage ? 1.2 : 2.6) * sum / float(occlusionTaps));
}

void MAIN() {
    Surface s = unpackSurface(look(surfaces, passUv(screen)));
    vec3 ray = rayThrough(screen);
    vec3 position = eye + ray * s.range;
    vec3 light = vec3(0.0);
    float open = 1.0;
    if (s.range > 0.0) {
        if (s.kind >= pane) {
            light = s.albedo * lampLight * (s.kind == pane ? 1.5 : 14.0);
            s.albedo = vec3(s.kind == pane ? 0.012 : 0.5);
        }
        open = s.openness * (isDraft ? 0.9 : unoccluded(s, position));
        light += lightLeaving(s, position, ray, open);
    }
    FRAGCOLOR = vec4(min(light, 200.0), open);
}
