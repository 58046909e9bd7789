#include "lib/foreshore.glsl"
#include "lib/mapped.glsl"

// The designer's terrain, coloured by the climate and by its slope, its height and its hollows.
// coast/ground_tiles.h says what its vertices hold, and coast/height_survey.h what its picture does.

// The lie of the land at a pixel, and noises of four sizes, each from -0.5 to 0.5.
struct Lie {
    vec3 normal;
    float gully;
    float valley;
    float alpine;
    vec4 broad;
    vec4 coarse;
    vec4 crags;
    vec4 fine;
};

// A flat noise is smeared on slopes along its projection, so two projections share the work.
vec4 noiseAround(vec3 normal, float metres, float sharpness) {
    const vec3 first = vec3(0.6, 1.0, -0.4);
    const vec3 second = vec3(-1.1, 1.0, 0.9);
    vec2 facings = vec2(dot(normal, normalize(first)), dot(normal, normalize(second)));
    vec2 weights = normalize(facings * facings * facings * facings + 1e-6);
    vec4 one = texture(noiseTile, (place.xz - first.xz * place.y) / metres, sharpness);
    vec4 other = texture(noiseTile, (place.zx - second.zx * place.y) / metres, sharpness);
    return weights.x * (one - 0.5) + weights.y * (other - 0.5);
}

Lie lieHere(float range) {
    vec4 map = (255.0 * texture(picture, coordinates, -1.0) - 128.0) / 127.0;
    vec2 inset = min(coordinates, 1.0 - coordinates);
    map *= ramp(0.0, 0.004, min(inset.x, inset.y));
    vec2 rise = tint.r * map.xy / max(1.0 - abs(map.xy), 0.02);
    // Close by, the vertices know more than the map does.
    float isMapped = ramp(15.0, 45.0, range / tint.g) * ramp(0.004, 0.008, min(inset.x, inset.y));
    vec3 normal = mix(normalize(facing), normalize(vec3(-rise.x, 1.0, -rise.y)), isMapped);
    vec2 hollows = map.zw * unit(3.0 * tint.r);

    vec4 broad = texture(noiseTile, place.xz / 5300.0, -1.0) - 0.5;
    vec4 coarse = texture(noiseTile, (place.xz + vec2(0.6, -0.4) * place.y) / 830.0, -1.0) - 0.5;
    vec4 crags = noiseAround(normal, 130.0, -1.5);
    vec4 fine = noiseAround(normal, 7.0, -1.0);
    float alpine = ramp(450.0, 1250.0, tint.a + 700.0 * broad.g + 300.0 * coarse.r - 250.0 * hollows.y);
    return Lie(normalize(normal), hollows.x, hollows.y, alpine, broad, coarse, crags, fine);
}

// Thickets fill the valleys and climb the hills in patches, up to the tree line.
float thicketOn(Lie lie) {
    Biome biome = landBiome();
    float favour = 0.8 * lie.broad.r + 0.6 * lie.coarse.g + 0.12 * lie.crags.r + 0.3 * lie.valley;
    favour += 0.15 * lie.gully + 0.1 * ramp(0.995, 0.94, lie.normal.y) - 0.55 * lie.alpine;
    favour += 0.35 * (biome.trees + biome.thicket - 1.0);
    return ramp(-0.02, 0.08, favour - 0.03 - 0.3 * ramp(14.0, 2.0, traits.y));
}

vec3 growthOn(Lie lie, float thicket) {
    Palette colors = landPalette();
    float dry = 0.34 - 0.9 * lie.broad.g + 0.45 * lie.coarse.r + 0.45 * lie.crags.g;
    vec3 albedo = 1.25 * grassColor(unit(dry - 0.45 * lie.valley - 0.35 * lie.gully));
    vec3 heath = 1.1 * colors.upland * (1.0 + 1.2 * lie.coarse.g - 0.4 * lie.gully);
    albedo = mix(albedo, heath, 0.85 * ramp(0.15, 0.7, lie.alpine));
    float bare = landBiome().bare;
    float worn = 0.5 * lie.coarse.g + 0.3 * lie.crags.r - 0.1 * lie.valley + 0.32 * bare;
    vec3 earth = colors.soil * (1.0 + 0.6 * lie.coarse.r);
    albedo = mix(albedo, earth, ramp(0.08, 0.18, worn) * unit(5.0 * bare));
    vec3 leaves = 1.5 * colors.woods * (1.0 + 2.2 * lie.crags.g + lie.coarse.r);
    return mix(albedo, leaves, 0.9 * thicket);
}

vec3 stoneOn(Lie lie) {
    float bleached = unit(0.5 + 1.2 * lie.coarse.r - 0.4 * lie.gully);
    vec3 stone = mix(landPalette().darkRock, landPalette().paleRock, bleached);
    float strata = sin(place.y / 7.0 + 14.0 * lie.coarse.g + 5.0 * lie.crags.r);
    float cracks = ramp(0.0, 0.06, abs(lie.crags.r));
    return stone * (1.0 + 1.2 * lie.crags.g + 0.08 * strata) * (0.65 + 0.35 * cracks);
}

void MAIN() {
    float range = distance(place, eye);
    Lie lie = lieHere(range);
    float thicket = thicketOn(lie);
    float steepness = 1.0 - lie.normal.y - 0.05 * lie.gully + 0.2 * (lie.coarse.g + lie.crags.r);
    float rock = ramp(0.21, 0.26, steepness + 0.17 * lie.alpine * lie.alpine - 0.06 * thicket);
    vec3 albedo = growthOn(lie, thicket);

    float flood = traits.x;
    float beach = tint.b;
    float ragged = 2.0 * lie.coarse.g + lie.crags.r + 0.4 * lie.fine.r;
    float bare = ramp(1.15, 0.85, (traits.y - flood) / (0.4 + 2.2 * beach) + ragged);
    vec3 sand = vec3(0.5, 0.41, 0.27) * (1.0 + 0.4 * lie.coarse.r);
    albedo = mix(albedo, mix(vec3(0.15, 0.135, 0.105), sand, beach), bare);
    albedo = mix(albedo, stoneOn(lie), rock);
    albedo *= 1.0 + lie.fine.g * mix(0.9, 0.3, bare * beach);
    // Weed darkens the bed in patches, and the water wets a band above itself.
    float weed = ramp(0.0, 0.1, lie.coarse.g + 0.5 * lie.crags.r) * ramp(-1.0, -3.0, traits.y + flood);
    albedo = mix(albedo, vec3(0.035, 0.05, 0.02), 0.6 * weed);
    float overWater = traits.y - flood * tide;
    float wet = ramp(0.5, 0.25, overWater + 0.3 * ragged);
    albedo *= 1.0 - 0.4 * wet * ramp(-0.5, 0.0, overWater);

    float bumps = mix(mix(0.2, 1.3, thicket) * (1.0 - bare), 1.5, rock);
    vec2 slope = (0.5 * lie.coarse.ba + 0.8 * lie.crags.ab) * bumps;
    slope += lie.fine.ba * mix(0.35, 0.1, bare * beach);
    float roughness = mix(mix(1.0, 0.85, max(rock, bare)), 0.5, wet * bare);
    float openness = 1.0 - 0.25 * unit(lie.gully) - 0.2 * unit(lie.valley);
    Surface s = Surface(range, albedo, normalize(lie.normal - vec3(slope.x, 0.0, slope.y)),
                        roughness, openness * (1.0 - 0.3 * thicket), soil);
    vec2 noise = vec2(1.5 * lie.crags.g + 0.2 * lie.fine.r + 0.5, lie.fine.g + 0.5);
    washShore(s, traits.y, flood, ragged, noise);
    FRAGCOLOR = packSurface(s);
}
