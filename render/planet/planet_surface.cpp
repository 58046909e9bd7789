#include "render/planet/planet_surface.h"

#include "render/planet/sphere_map.h"

namespace almanac::render {

namespace {

/// One texel of a planet.
struct Terrain {
    vec3 day;
    float water = 0;
    float height = 0;
    float lights = 0;
};

/// `inland` is the share of the planet that lies between this height and the sea's: below 0 at sea.
Terrain terrainAt(const SurfaceRecipe& recipe, const SolidNoise& noise, vec3 point, float inland) {
    const vec4 broad = noise.fractal(point * 3.3F + 11.F, 4, 0.6F);
    const vec3 shelf = glm::mix(recipe.sea, vec3(recipe.sea.r, vec2(recipe.sea.b)) * 1.55F, 0.7F);
    const vec3 sea =
        glm::mix(recipe.sea * (0.88F + 0.05F * broad.x + 0.3F * inland), shelf,
                 std::exp(std::min(inland, 0.F) * (45 + 20 * glm::clamp(broad.y, -1.F, 1.F))));
    const float water = ramp(0.002F, -0.002F, inland);
    if (water == 1) {
        return {sea, 1};
    }
    const vec4 fine = noise.fractal(point * 34.F + vec3(broad), 4, 0.75F);
    const vec4 ridges = noise.ridges(point * 21.F + 0.5F * vec3(fine), 4);
    const float range =
        bump(broad.z, 0.1F, 0.17F) * ramp(0, 0.07F, inland) * ramp(-0.5F, 0.4F, broad.w);
    const float height = ridges.x * (0.07F * ramp(0, 0.05F, inland) + 0.6F * range);

    const float poleward = std::abs(point.y) + 0.06F * broad.y;
    const float wet = 0.42F + 0.5F * bump(poleward, 0, 0.15F) -
                      0.38F * bump(poleward, 0.42F, 0.12F) + 0.3F * bump(poleward, 0.78F, 0.12F) -
                      0.9F * inland + 0.3F * broad.x + 0.09F * fine.x + 0.12F * (1 - ridges.x) +
                      0.12F;
    const vec3 sand =
        recipe.desert * (1.F + (0.07F * fine.y + 0.1F * broad.w) * vec3(0.55F, 1, 1.5F));
    const vec3 scrub = glm::mix(recipe.plants, recipe.desert, 0.42F) * 0.92F;
    vec3 land = glm::mix(sand, scrub, ramp(0.05F, 0.36F, wet));
    land = glm::mix(land, recipe.plants, ramp(0.3F, 0.62F, wet));
    land = glm::mix(land, recipe.plants * 0.66F, ramp(0.6F, 1, wet));
    const vec3 rock = glm::mix(recipe.desert * 0.55F, vec3(0.38F), 0.5F);
    land = glm::mix(land, rock,
                    std::max(ramp(0.25F, 0.7F, height), 0.8F * ramp(0.84F, 0.95F, poleward)));
    land = glm::mix(land * (1 + 0.06F * fine.z), vec3(0.93F),
                    ramp(0.95F, 1.1F, height + 0.2F * poleward));

    const float settled =
        ramp(0.1F, 0.45F, wet) * ramp(0.9F, 0.78F, poleward) * ramp(0.5F, 0.15F, height) *
        ramp(-0.7F, 0.7F, broad.y - broad.w + 1.2F * ramp(0.04F, 0, inland) - 0.4F);
    const float roads = ramp(1.25F, 1.8F, ridges.y);
    const float towns = 0.5F + 0.5F * noise.at(point * 310.F).x;
    const float crowd = settled * (0.42F + 0.25F * roads + 0.2F * fine.w) + 0.55F * towns;
    return {glm::mix(land, sea, water), water, height,
            (1 - water) * (ramp(0.72F, 1.25F, crowd) + 0.07F * settled * towns)};
}

} // namespace

PlanetSurface makePlanetSurface(const SurfaceRecipe& recipe) {
    constexpr int width = planetMapWidth;
    const Picture blank(width, width / 2);
    PlanetSurface surface{blank, blank, blank};
    const SolidNoise noise(mix(recipe.seed, 3));
    std::vector<float> heights(blank.pixels.size());
    forEachTexel(width, [&](int index, vec3 point) {
        const vec3 drifted = point + 0.16F * vec3(noise.fractal(point * 2.4F - 9.F, 2, 0.5F));
        heights[index] = noise.fractal(drifted * 1.7F, 8, 0.58F).x;
    });
    rankByArea(heights, width);
    // A share of 0 or 1 leaves no pond or islet.
    const float shore = glm::mix(-0.003F, 1.003F, recipe.oceanShare);
    forEachTexel(width, [&](int index, vec3 point) {
        const Terrain terrain = terrainAt(recipe, noise, point, heights[index] - shore);
        heights[index] = terrain.height;
        surface.day.set(index, 0, vec4(terrain.day, 1));
        surface.night.set(index, 0, vec4(vec3(1, 0.93F, 0.6F) * terrain.lights, 1));
        surface.water.set(index, 0, vec4(terrain.water));
    });
    forEachTexel(width, [&](int index, vec3 point) {
        const float east = heights[index - index % width + (index + 1) % width] - heights[index];
        const float north = heights[std::max(index - width, index % width)] - heights[index];
        const vec2 rise(east / std::max(std::hypot(point.x, point.z), 0.05F), north);
        surface.water.set(index, 0,
                          vec4(surface.water.pixels[index].r / 255.F, 128.F / 255 + 2.F * rise, 1));
    });
    return surface;
}

} // namespace almanac::render
