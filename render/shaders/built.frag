#include "lib/built.glsl"

void MAIN() {
    vec4 grain = texture(noiseTile, coordinates / 9.0);
    vec2 at = (coordinates + 0.035 * bond.w * (grain.ba - 0.5) * (1.0 - relief.y)) / bond.xy;
    float row = floor(at.y);
    at.x += mix(fract(row * 0.381966) * 5.0 + 0.3 * sin(at.x * 1.7 + row * 2.3), 0.0, relief.y);
    vec3 lot = random3(vec3(floor(at.x), row, 0.0)) - 0.5;
    vec2 within = fract(at) - 0.5;

    // Joints and single stones fade to their mean once a pixel spans them.
    vec2 blur = fwidth(coordinates) + 1e-4;
    vec2 crisp = clamp(1.3 - 1.2 * blur / bond.xy, 0.0, 1.0);
    vec2 edge = (0.5 - abs(within)) * bond.xy;
    vec2 joints = clamp((bond.z - edge) / blur + 0.5, 0.0, 1.0) * min(2.0 * bond.z / blur, 1.0);
    joints = mix(2.0 * bond.z / bond.xy, joints, crisp);
    float joint = max(joints.x, joints.y);
    lot *= bond.w * mix(0.35, 1.0, min(crisp.x, crisp.y));

    vec3 albedo = tint.rgb * (1.0 + 1.3 * lot.x) * (1.0 + lot.y * vec3(0.25, 0.0, -0.3));
    albedo *= (1.0 + (0.35 + bond.w) * dot(grain.rg - 0.5, vec2(0.9, 0.35))) * (1.0 - 0.62 * joint);
    albedo *= 1.0 - 0.6 * relief.y * crisp.y * (ramp(0.1, 0.5, within.y) - 0.2);
    // Moss takes the dampest patches of stone and tile.
    albedo = mix(albedo, vec3(0.07, 0.08, 0.035), bond.w * ramp(0.45, 0.2, grain.r - 0.2 * joint));

    vec3 normal = normalize(facing);
    vec3 along = abs(normal.y) > 0.99 ? vec3(0.0, 0.0, 1.0) : normalize(cross(up, normal));
    vec2 slope = relief.x * (8.0 * within * within * within * crisp + 0.5 * lot.yz);
    float kind = floor(relief.w + 0.5);
    slope += (grain.ba - 0.5) * (kind < pane ? 0.16 : 0.03);
    vec3 bumped = normalize(normal + slope.x * along + slope.y * cross(normal, along));
    bumped *= dot(normal, eye - place) < 0.0 ? -1.0 : 1.0;
    float openness = tint.a * (0.9 - 0.5 * joint + 0.3 * lot.z);
    FRAGCOLOR = packSurface(Surface(distance(place, eye), kind < pane ? albedo : tint.rgb, bumped,
                                    relief.z, openness, kind));
}
