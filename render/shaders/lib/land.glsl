#include "lib/mapped.glsl"

// Meadow, wood, bare soil, rock and ice, as the climate has them, and
// the two noises that pattern them.
struct Wild {
    vec3 albedo;
    vec3 normal;
    float rock;
    float openness;
    vec4 coarse;
    vec4 fine;
};

Wild wildGround(vec3 normal, float hollow, float forest) {
    // Sharper than the mipmaps' choice, which blurs a slope that is seen from the side.
    vec4 coarse = texture(noiseTile, (place.xz + vec2(0.6, -0.4) * place.y) / 620.0, -1.0);
    vec4 fine = texture(noiseTile, place.xz / 7.0, -1.0);
    vec4 crags = texture(noiseTile, (place.zx + vec2(1.9, 1.1) * place.y) / 170.0, -1.5);

    Palette colors = landPalette();
    Biome biome = landBiome();
    forest = mix(forest * biome.trees, 1.0, 0.7 * biome.thicket * ramp(4.0, 40.0, place.y));

    vec3 albedo = grassColor(unit(dryness(place.xz) - 0.3 * hollow + 0.9 * (crags.g - 0.5)));
    float alpine = ramp(120.0, 560.0, place.y + 400.0 * (coarse.r - 0.5));
    albedo = mix(albedo, colors.upland, 0.8 * alpine);
    float scrub = ramp(0.56, 0.62, 0.5 * (coarse.g + crags.r) + 0.06 * hollow);
    float wooded = max(0.9 * forest, 0.7 * scrub * ramp(10.0, 60.0, place.y));
    albedo = mix(albedo, colors.woods * (0.2 + 1.6 * crags.g), wooded);
    float worn = 0.45 * coarse.g + 0.35 * crags.r + 0.2 * fine.r + 0.32 * biome.bare;
    float bare = ramp(0.6, 0.68, worn) * unit(5.0 * biome.bare) * (1.0 - forest);
    albedo = mix(albedo, colors.soil * (0.7 + 0.6 * coarse.r), bare);

    float steepness = 1.0 - normal.y - 0.05 * hollow + 0.25 * (coarse.g + crags.r - 1.0);
    steepness += 0.07 * alpine + 0.2 * ramp(700.0, 1200.0, place.y) - 0.15 * forest;
    steepness += 0.09 * biome.rockiness;
    float rock = ramp(0.26, 0.29, steepness) * ramp(0.97, 0.9, normal.y - alpine);
    float bleached = unit(coarse.r - 0.3 * hollow);
    vec3 stone = mix(colors.darkRock, colors.paleRock, bleached);
    stone *= 1.0 + 0.25 * biome.dunes * sin(0.11 * place.y + 9.0 * coarse.g);
    float cracks = ramp(0.0, 0.07, abs(crags.r - 0.5));
    albedo = mix(albedo, stone * (0.3 + 1.4 * crags.g) * (0.55 + 0.45 * cracks), rock);

    vec2 slope = (coarse.ba + 0.8 * crags.ab - 0.9) * mix(0.35, 2.0, rock);
    slope *= max(ramp(3.0, 90.0, place.y), rock);
    slope += (fine.ba - 0.5) * 0.35;
    // Ridges of sand lie across the wind that heaped them, and fade before they would shimmer.
    float sand = bare * biome.dunes * (1.0 - rock);
    float ridge = dot(place.xz, vec2(0.42, 0.18)) + 26.0 * crags.r + 40.0 * coarse.g;
    float heap = sin(ridge + 0.7 * sin(ridge)) * ramp(1500.0, 300.0, distance(place, eye));
    slope = mix(slope, 0.4 * slope + vec2(0.2, 0.09) * heap, sand);

    float overIce = place.y + 500.0 * (coarse.g - 0.5) + 200.0 * hollow - biome.iceLine;
    float ice = ramp(-25.0, 25.0, overIce) * ramp(0.55, 0.7, normal.y);
    albedo = mix(albedo, mix(vec3(0.3, 0.5, 0.66), vec3(0.62, 0.72, 0.8), cracks), ice);
    return Wild(albedo, normalize(normal - vec3(slope.x, 0.0, slope.y)), rock,
                (1.0 - 0.35 * unit(hollow)) * (1.0 - 0.5 * forest), coarse, fine);
}
