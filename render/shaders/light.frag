#include "lib/air.glsl"
#include "lib/depth.glsl"
#include "lib/lamps.glsl"
#include "lib/screen.glsl"
#include "lib/surface.glsl"

// The light that leaves each surface, but for its reflections; and in alpha, its share of the sky.

// Lambert and GGX, for a unit of irradiance. Leaves also let light through.
vec3 reflected(Surface s, vec3 ray, vec3 toLight) {
    float cosine = dot(s.normal, toLight);
    vec3 halfway = normalize(toLight - ray);
    float alpha = max(s.roughness * s.roughness, 0.012);
    float aligned = max(dot(s.normal, halfway), 0.0);
    float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    float grazing = max(dot(toLight, halfway), 0.05);
    float fresnel = 0.03 + 0.97 * pow(1.0 - grazing, 5.0) * (1.0 - s.roughness);
    float gloss = fresnel * alpha * alpha / (4.0 * spread * spread * (grazing * grazing + 0.02));
    if (s.kind == foliage) {
        float behind = 0.2 + 1.3 * pow(max(dot(ray, toLight), 0.0), 4.0);
        vec3 through = s.albedo * vec3(1.1, 1.1, 0.5) * behind * unit(0.7 - cosine);
        return (s.albedo * unit(0.8 * cosine + 0.2) + through + 0.3 * gloss * unit(cosine)) / pi;
    }
    return (s.albedo + gloss) * unit(cosine) / pi;
}

// `toMap` takes a point into the map, from which its texels' size follows.
float shadowIn(sampler2D map, mat4 toMap, Surface s, vec3 position, vec3 toLight, int taps, float beyond) {
    float side = float(textureSize(map, 0).x);
    float texel = 2.0 / (side * length(vec3(toMap[0].x, toMap[1].x, toMap[2].x)));
    vec3 lift = s.kind == foliage ? toLight * (0.5 + 2.0 * texel) : (2.2 * s.normal + toLight) * texel;
    vec3 point = (toMap * vec4(position + lift, 1.0)).xyz;
    float sum = 0.0;
    for (int i = 0; i < taps; ++i) {
        vec2 offset = taps > 1 ? 1.3 / side * cos(2.1 * float(i) + vec2(0.3, 1.87)) : vec2(0.0);
        sum += unblocked(map, point + vec3(offset, 0.0));
    }
    return mix(beyond, sum / float(taps), withinMap(point));
}

float keyShare(Surface s, vec3 position) {
    float far = shadowIn(farShadows, toFarShadows, s, position, keyDirection, 1, 1.0);
    // The near map holds no terrain, so the far one is asked about the hills from above the roofs.
    vec3 aloft = (toFarShadows * vec4(position + 120.0 * keyDirection + 6.0 * up, 1.0)).xyz;
    float inNear = withinMap((toNearShadows * vec4(position, 1.0)).xyz);
    float near = shadowIn(nearShadows, toNearShadows, s, position, keyDirection, shadowTaps, 1.0);
    float hills = shadowTaps > 1 ? mix(far, unblocked(farShadows, aloft), inNear) : max(far, inNear);
    return near * hills * keyThroughClouds(cloudShadows, position) * keyThroughHaze(position.y);
}

// How much of the sky the surfaces on the screen leave (McGuire et al., "Alchemy" obscurance, 2011).
float unoccluded(Surface s, vec3 position) {
    float radius = 1.6 + 0.012 * s.range;
    vec2 reach = min(radius / s.range, 0.12) / vec2(length(viewRight), length(viewUp));
    float turn = dither(gl_FragCoord.xy);
    float sum = 0.0;
    for (int i = 0; i < occlusionTaps; ++i) {
        float along = (float(i) + fract(7.0 * turn)) / float(occlusionTaps);
        vec2 point = screen + reach * along * cos(2.4 * float(i) + 2.0 * pi * turn + vec2(0.0, 0.5 * pi));
        vec3 offset = eye + rayThrough(point) * look(surfaces, passUv(point)).x - position;
        float gap = length(offset) + 0.02 + 2.0 * s.range * pixelRadians;
        sum += unit(dot(offset, s.normal) / gap - 0.2) * ramp(3.0 * radius, radius, gap);
    }
    return exp(-(s.kind == foliage ? 1.2 : 2.6) * sum / float(max(occlusionTaps, 1)));
}

vec3 lamplight(Surface s, vec3 position, vec3 ray) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < lampCount; ++i) {
        vec3 offset = lampPosition(i) - position;
        float squared = dot(offset, offset);
        vec3 toLamp = offset * inversesqrt(squared);
        // The lantern's cap keeps its light from going up.
        float capped = mix(0.12, 1.0, ramp(-0.45, 0.1, toLamp.y));
        sum += reflected(s, ray, toLamp) * capped / (squared + 3.0);
    }
    return 85.0 * lampLight * lampColor * sum;
}

vec3 boltLight(Surface s, vec3 position, vec3 ray) {
    vec3 toBolt = normalize(flashCenter - position);
    float shadow = shadowIn(boltShadows, toBoltShadows, s, position, toBolt, 1, 1.0);
    float strength = 9.0 / (1.0 + distance(flashCenter, position) / 900.0);
    return vec3(0.72, 0.78, 1.0) * flash.y * strength * shadow * reflected(s, ray, toBolt);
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
        open = s.openness * unoccluded(s, position);
        vec3 above = ambientLight + 0.4 * flashGlow(position);
        vec3 onGround = above + keyLight * unit(keyDirection.y) * (1.0 - cloudiness.x) / pi;
        vec3 below = onGround * mix(vec3(0.17, 0.165, 0.1), vec3(0.7), snowCover.x);
        // The sky is brightest on the side of the key light.
        above *= 1.0 + 0.3 * dot(s.normal.xz, keyDirection.xz) * (1.0 - cloudiness.x);
        light += s.albedo * mix(below, above, 0.55 + 0.45 * s.normal.y) * open;
        light += keyLight * keyShare(s, position) * reflected(s, ray, keyDirection);
        light += lamplight(s, position, ray) * sqrt(open);
        if (flash.y > 0.0) {
            light += boltLight(s, position, ray);
        }
    }
    FRAGCOLOR = vec4(min(light, 200.0), open);
}
