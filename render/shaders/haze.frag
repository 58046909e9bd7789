#include "lib/air.glsl"
#include "lib/clear_sky.glsl"
#include "lib/haze_volume.glsl"
#include "lib/screen.glsl"

const vec3 dustColor = vec3(0.78, 0.5, 0.26);

// The extinction of fog, haze and dust, for each metre.
vec3 extinctionAt(vec3 position, float range) {
    vec4 local = look(hazeTable, airUv(position.xz));
    vec3 amounts = local.rgb / 1000.0;
    // Around the camera the air is just as stated; further off it gathers in banks and shafts.
    amounts = mix(extinction, amounts, ramp(20.0, 120.0, range) * ramp(300.0, 100.0, eye.y - local.a) + ramp(100.0, 300.0, eye.y - local.a));
    float banks = 2.0 * look(noiseTile, (position.xz - drift) / 4096.0).r - 1.0;

    // The camera's own fog lies level, and what a place has over that lies on its ground.
    float level = min(amounts.x, extinction.x);
    vec2 above = position.y - vec2(fogShape.x, local.a + 22.0) - 30.0 * max(banks, 0.0);
    vec2 thinning = exp(-max(above, 0.0) / vec2(fogShape.y, 35.0));
    float fog = dot(vec2(level, amounts.x - level), thinning);
    float height = max(position.y - max(fogShape.x, local.a), 0.0);
    return vec3(fog, amounts.y * exp(-height / hazeHeight),
                amounts.z * exp(-height / (dustHeight * (1.0 + banks))));
}

void MAIN() {
    vec2 tiles = 2.0 * screen + 2.0;
    float side = 0.5 / abs(dFdx(screen.x));
    vec3 ray = rayThrough((2.0 * fract(tiles) - 1.0) * side / (side - 1.0));
    float end = sliceRange(floor(tiles.y) * 4.0 + floor(tiles.x));
    float cosine = dot(ray, keyDirection);
    float phase = 0.6 * henyeyGreenstein(cosine, 0.1) + 0.4 * henyeyGreenstein(cosine, 0.68);
    vec3 air = airLight(ray);

    vec3 light = vec3(0.0);
    float depth = 0.0;
    float taken = 0.0;
    for (int i = 0; i < hazeSteps; ++i) {
        float along = (float(i) + 0.5) / float(hazeSteps);
        float range = end * along * along;
        vec3 position = eye + ray * range;
        vec3 amounts = extinctionAt(position, range) + 1e-9;
        float total = amounts.x + amounts.y + amounts.z;
        float shade = keyThroughClouds(cloudShadows, position);
        vec3 glow = 0.35 * flashGlow(position);
        vec3 lit = ambientLight + glow + keyLight * shade * sqrt(keyThroughHaze(position.y)) * phase;
        // Clean air has the colour of the sky, and rain and snow that of the light in them.
        float clean = min(0.00008 / amounts.y, 1.0);
        vec3 haze = mix(0.8 * lit, air * mix(mix(0.55, 1.0, cloudiness.x), 1.0, shade), clean);
        vec3 source = (lit * (amounts.x * fogColor + amounts.z * dustColor) + amounts.y * haze) / total;

        float stretch = total * end * 2.0 * along / float(hazeSteps);
        float share = exp(-depth) * (stretch < 0.01 ? stretch : 1.0 - exp(-stretch));
        light += source * share;
        taken += share;
        depth += stretch;
    }
    FRAGCOLOR = vec4(light / taken, 1000.0 * depth / end);
}
