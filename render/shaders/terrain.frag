#include "lib/part.glsl"

// As distanceFromLane() in stage/terrain.cpp.
float distanceFromLane(vec2 at) {
    return abs(at.y - 16.0 * sin(at.x / 70.0) * sin(at.x / 190.0));
}

void MAIN() {
    vec4 land = texture(picture, coordinates);
    float range = distance(place, eye);
    vec2 lean = 2.0 * land.rg - 1.0;
    vec3 normal = vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.02)), lean.y);
    float hollow = 2.0 * land.b - 1.0;
    vec4 coarse = texture(noiseTile, (place.xz + vec2(0.6, -0.4) * place.y) / 620.0);
    vec4 fine = texture(noiseTile, place.xz / 7.0);

    vec3 albedo = grassColor(unit(dryness(place.xz) - 0.3 * hollow));
    float alpine = ramp(220.0, 620.0, place.y + 400.0 * (coarse.r - 0.5));
    albedo = mix(albedo, vec3(0.13, 0.12, 0.05), 0.8 * alpine);
    albedo = mix(albedo, vec3(0.02, 0.036, 0.014) * (0.2 + 1.6 * coarse.g), 0.9 * land.a);

    float steepness = 1.0 - normal.y - 0.05 * hollow + 0.3 * (coarse.g - 0.5);
    float rock = ramp(0.2, 0.27, steepness + 0.07 * alpine + 0.2 * ramp(700.0, 1200.0, place.y));
    vec3 stone = mix(vec3(0.1, 0.092, 0.085), vec3(0.29, 0.255, 0.21), unit(coarse.r - 0.3 * hollow));
    albedo = mix(albedo, stone * (0.4 + 1.2 * coarse.g), rock);

    float isMarsh = ramp(330.0, 240.0, distance(place.xz, vec2(500.0, 20.0)));
    float shore = ramp(-7.0, -7.9, place.y + 2.0 * (coarse.g - 0.5));
    albedo = mix(albedo, mix(vec3(0.42, 0.34, 0.22), vec3(0.07, 0.07, 0.025), isMarsh), shore);

    float across = distanceFromLane(place.xz) + 2.2 * (fine.r - 0.5);
    float lane = ramp(2.3, 1.6, across) * ramp(330.0, 250.0, abs(place.x));
    float rut = lane * ramp(0.45, 0.1, abs(distanceFromLane(place.xz) - 0.8));
    albedo = mix(albedo, vec3(0.25, 0.19, 0.12) * (1.0 - 0.25 * rut), lane);
    albedo *= 0.55 + 0.9 * fine.g;

    vec2 slope = (coarse.ba - 0.5) * mix(0.5, 2.0, rock) * ramp(3.0, 90.0, place.y);
    slope += (fine.ba - 0.5) * 0.35;
    float openness = (1.0 - 0.35 * unit(hollow)) * (1.0 - 0.5 * land.a);
    openness *= mix(1.0, 0.85 - 0.35 * rut, lane);
    FRAGCOLOR = packSurface(Surface(range, albedo, normalize(normal - vec3(slope.x, 0.0, slope.y)),
                                    mix(1.0, 0.85, max(rock, lane)), openness, soil));
}
