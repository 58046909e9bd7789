#include "lib/common.glsl"

// The sun, the moon and the stars, before cloud and haze.

vec3 sun(vec3 ray) {
    const float radius = 0.0075;
    float angle = distance(ray, sunDirection);
    float disc = ramp(radius + pixelRadians, radius - pixelRadians, angle);
    return sunDisc * (disc + 0.06 * exp(-angle / 0.008) + 0.003 * exp(-angle / 0.04));
}

// Its light, and how much of the pixel it covers. It is drawn at three times its size, as it is
// remembered, and lit by the sun, which gives its phase.
vec4 moon(vec3 ray) {
    float radius = 3.0 * moonDisc.w;
    vec3 offset = (ray - moonDirection) / radius;
    float reach = length(offset);
    float covered = ramp(1.0 + pixelRadians / radius, 1.0 - pixelRadians / radius, reach);
    vec3 normal = offset - moonDirection * sqrt(unit(1.0 - reach * reach));
    vec2 face = vec2(dot(offset, normalize(cross(moonDirection, up) + 1e-6)), offset.y);
    float highlands = isDraft ? 0.6 : ramp(0.4, 0.58, look(noiseTile, 0.2 * face + 0.3).r);
    float seas = mix(0.42, 1.0, highlands);
    float lit = ramp(-0.04, 0.22, dot(normal, sunDirection)) + 0.012 * starLight;
    float fullness = 0.5 - 0.5 * dot(moonDirection, sunDirection);
    float halo = fullness * (0.045 * exp(-reach / 1.6) + 0.012 * exp(-reach / 8.0));
    return vec4(moonDisc.rgb * (covered * seas * lit + halo * vec3(0.7, 0.85, 1.2)), covered);
}

// One star in each cell of a cube around the eye, and a band of galaxy.
vec3 stars(vec3 ray) {
    const float cells = 60.0;
    vec3 way = mat3(mapToStars) * ray;
    vec3 size = abs(way);
    float longest = max(size.x, max(size.y, size.z));
    vec3 isFace = step(longest, size);
    vec3 cell = mix(floor(way / longest * cells), sign(way) * cells, isFace);
    vec3 lot = random3(cell);
    vec3 center = normalize(cell + (1.0 - isFace) * (0.25 + 0.5 * lot));
    float width = max(0.6 * pixelRadians, 0.00055);
    float away = distance(way, center) / width;
    float rank = fract(dot(lot, vec3(91.7, 37.3, 53.1)));

    float fromPlane = dot(way, vec3(-0.868, -0.198, 0.456));
    vec4 mottle = look(noiseTile, 0.35 * (way.xy + way.z * vec2(0.6, -0.7)));
    float clumps = isDraft ? 0.5 : ramp(0.25, 0.8, 0.6 * mottle.r + 0.4 * mottle.g);
    float galaxy = exp(-30.0 * fromPlane * fromPlane) * clumps;
    float brightness = (0.008 + 0.01 * galaxy) / (rank * sqrt(rank) + 0.0012) * 0.00055 / width;
    vec3 color = mix(vec3(1.0, 0.8, 0.6), vec3(0.65, 0.8, 1.2), lot.z);
    vec3 light = color * brightness * exp(-away * away) + nightGlow * galaxy * vec3(1.5, 1.0, 0.6);
    return light * starLight * ramp(0.0, 0.2, ray.y);
}

vec3 heavens(vec3 ray) {
    vec4 disc = moon(ray);
    return (disc.rgb + (1.0 - disc.a) * (sun(ray) + stars(ray))) * ramp(-0.002, 0.002, ray.y);
}
