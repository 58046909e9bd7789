#include "lib/foreshore.glsl"
#include "lib/land.glsl"

// The land of the sea view. coast/land_tiles.h says what its vertices hold.
void MAIN() {
    float shore = coordinates.x;
    float flood = traits.x;
    float rise = coordinates.y - flood * tide;
    float beach = tint.b;
    Wild wild = wildGround(normalize(facing), tint.r, tint.g);
    vec4 pebbles = texture(noiseTile, place.xz / 2.3, -1.0);

    float ragged = 2.0 * (wild.coarse.g + 0.4 * wild.fine.r - 0.7);
    float bare = ramp(1.15, 0.85, -shore / (1.6 + 24.0 * beach) + ragged);
    bare = max(bare, foreshoreAt(coordinates.y - 0.3 + 0.3 * ragged, flood));
    vec3 shingle = vec3(0.15, 0.135, 0.105) * (0.1 + 1.8 * pebbles.g);
    vec3 sand = vec3(0.5, 0.41, 0.27) * (0.8 + 0.4 * wild.coarse.r);
    vec3 albedo = mix(wild.albedo, mix(shingle, sand, beach), bare * (1.0 - wild.rock));
    albedo *= mix(0.55 + 0.9 * wild.fine.g, 0.85 + 0.3 * wild.fine.g, bare * beach);
    // Weed darkens the bed in patches, and the water wets a band above itself.
    float weed = ramp(0.5, 0.6, wild.coarse.g + 0.25 * wild.fine.r - 0.12);
    weed *= ramp(-0.6, -2.0, coordinates.y + 0.7 * flood);
    albedo = mix(albedo, vec3(0.035, 0.05, 0.02), 0.8 * weed * step(0.0, shore));
    float wet = ramp(0.5, 0.25, rise + 0.3 * ragged);
    wet *= ramp(-12.0, -8.0, shore + 24.0 * unit(10.0 * flood));
    albedo *= 1.0 - 0.4 * wet * ramp(-0.5, 0.0, rise);

    vec2 slope = (pebbles.ba - 0.5) * bare * (1.0 - 0.85 * beach);
    vec3 normal = normalize(wild.normal - vec3(slope.x, 0.0, slope.y));
    float roughness = mix(mix(1.0, 0.85, max(wild.rock, bare)), 0.5, wet * bare);
    Surface s = Surface(distance(place, eye), albedo, normal, roughness, wild.openness, soil);
    vec2 noise = vec2(1.5 * wild.coarse.g + 0.2 * wild.fine.r - 0.35, wild.fine.g);
    washShore(s, coordinates.y, flood, ragged, noise);
    FRAGCOLOR = packSurface(s);
}
