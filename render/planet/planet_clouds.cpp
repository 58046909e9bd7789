#include "render/planet/planet_clouds.h"

#include "render/planet/sphere_map.h"
#include "render/stage/noise.h"

#include <algorithm>

namespace almanac::render {

namespace {

/// A low that winds the air around itself: anticlockwise in the north, clockwise in the south.
struct Cyclone {
    vec3 center;
    vec3 east;
    vec3 poleward;
    float reach; ///< As a chord of the unit sphere.
    float twist; ///< In radians, at the middle.
    bool isTropical;
};

std::vector<Cyclone> scatterCyclones(Dice& dice) {
    std::vector<Cyclone> cyclones;
    const auto add = [&](float latitude, float longitude, float reach, float twist, bool tropical) {
        const vec3 center = pointOnGlobe(latitude, longitude);
        const vec3 east = pointOnGlobe(0, longitude + 90);
        cyclones.push_back(
            {center, east, glm::cross(center, east) * glm::sign(latitude), reach, twist, tropical});
    };
    for (const float side : {-1.F, 1.F}) {
        constexpr int inBelt = 7;
        for (int i = 0; i < inBelt; ++i) {
            const float latitude =
                side * (i % 2 == 0 ? dice.between(39, 50) : dice.between(50, 63));
            const float longitude = (i + dice.between(0, 0.6F)) * 360 / inBelt;
            const float reach = dice.between(0.42F, 0.62F);
            add(latitude, longitude, reach, dice.between(3, 7.5F), false);
        }
        const float latitude = side * dice.between(15, 22);
        add(latitude, dice.between(0, 360), 0.16F, 9, true);
    }
    return cyclones;
}

/// Where the air over a point came from, and what the cyclones that it passed did to its cloud.
struct Parcel {
    vec3 origin;
    float lift = 0;
    float chill = 0; ///< 1 in the cold air behind a front, where cloud breaks into cells.
};

/// Unwound, a cyclone is a straight front that runs from its middle toward the equator and the
/// west.
void unwind(Parcel& parcel, const Cyclone& cyclone) {
    const vec3 offset = parcel.origin - cyclone.center;
    if (glm::dot(offset, offset) >= cyclone.reach * cyclone.reach) {
        return;
    }
    const vec2 wound(glm::dot(offset, cyclone.east), glm::dot(offset, cyclone.poleward));
    const float away = glm::length(offset) / cyclone.reach;
    const float inward = (1 - away) * (1 - away);
    const float angle = cyclone.twist * inward * inward + 1.3F * inward;
    const vec2 turn(std::cos(angle), std::sin(angle));
    const vec2 unwound(glm::dot(wound, turn), wound.y * turn.x - wound.x * turn.y);
    // The noise is wound less than the front, or it would be drawn out into threads.
    const float eased = 0.42F * angle;
    const vec2 moved = wound * (std::cos(eased) - 1) + vec2(wound.y, -wound.x) * std::sin(eased);
    parcel.origin += cyclone.east * moved.x + cyclone.poleward * moved.y;

    const vec2 way = unwound / (glm::length(unwound) + 1e-6F);
    if (cyclone.isTropical) {
        parcel.lift += 2.1F * ramp(0.42F, 0.05F, away) - 4.5F * ramp(0.05F, 0.01F, away) +
                       (0.2F + 1.2F * way.x * way.y) * ramp(0.9F, 0.3F, away);
        return;
    }
    const float fade = ramp(1, 0.55F, away);
    const float along = glm::dot(way, vec2(-0.8F, -0.6F));
    const float ahead = glm::dot(way, vec2(0.6F, -0.8F));
    const float width = 0.09F + 0.5F * inward;
    const float front = ramp(-1.3F * width, 0.5F * width, ahead) * ramp(4 * width, 0, ahead) *
                        ramp(-0.9F, 0.2F, along);
    const float cold = ramp(0.15F, -0.45F, ahead) * ramp(-0.8F, 0.3F, along);
    parcel.lift += fade * (0.66F * front - 0.4F * cold) + 0.25F * inward;
    parcel.chill = std::max(parcel.chill, fade * cold);
}

/// Cloudy at the equator and along the storm tracks, and clear under the subtropical highs.
float zonalLift(float sine) {
    const float poleward = std::abs(sine);
    return 0.2F * bump(sine, 0.07F, 0.07F) - 0.24F * bump(poleward, 0.36F, 0.18F) +
           0.08F * bump(poleward, 0.82F, 0.12F);
}

/// How much cloud there is, and its grain.
vec2 lowCloud(const SolidNoise& noise, const std::vector<Cyclone>& cyclones, vec3 point) {
    const vec3 eddies(noise.fractal(point * 3.5F + 40.F, 5, 0.6F));
    Parcel parcel{glm::normalize(point + 0.05F * eddies)};
    for (const Cyclone& cyclone : cyclones) {
        unwind(parcel, cyclone);
    }
    const vec3 origin = parcel.origin + 0.05F * vec3(eddies.y, eddies.z, eddies.x);
    const vec4 systems = noise.fractal(origin * vec3(3.6F, 5.5F, 3.6F), 6, 0.76F);
    const vec4 cells = noise.fractal(glm::mix(point, origin, 0.22F) * 62.F, 3, 0.9F);
    const float broken = std::max(
        {ramp(-0.4F, 0.7F, systems.y), parcel.chill, 0.7F * ramp(0.5F, 0.2F, std::abs(point.y))});
    return {0.44F * systems.x + parcel.lift + zonalLift(origin.y) + 0.12F * parcel.chill +
                glm::mix(0.08F, 0.27F, broken) * cells.x,
            0.17F * systems.z + 0.1F * cells.y + 0.25F * parcel.lift};
}

/// How much cirrus there is, and a noise that has nothing to do with it.
vec2 highCloud(const SolidNoise& noise, vec3 point) {
    const vec4 meanders = noise.fractal(point * 2.6F - 20.F, 3, 0.42F);
    const vec3 origin = point + vec3(0.1F, 0.17F, 0.1F) * vec3(meanders);
    const vec4 streaks = noise.fractal(origin * vec3(5, 17, 5), 5, 0.72F);
    return {0.5F * streaks.x + 0.5F * meanders.w + 0.35F * bump(std::abs(origin.y), 0.6F, 0.15F),
            0.25F * noise.fractal(point * 6.F, 6, 0.72F).z};
}

Picture rankedLayer(int width, const std::function<vec2(vec3)>& cloud) {
    Picture layer(width, width / 2);
    std::vector<float> ranks(layer.pixels.size());
    forEachTexel(width, [&](int index, vec3 point) {
        const vec2 here = cloud(point);
        ranks[index] = here.x;
        layer.set(index, 0, {0, 0.5F + here.y, 0, 1});
    });
    rankByArea(ranks, width);
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        layer.pixels[i].r = static_cast<std::uint8_t>(std::min(ranks[i] * 256, 255.F));
    }
    return layer;
}

} // namespace

PlanetClouds makePlanetClouds(Hash seed) {
    Dice dice(mix(seed, 1));
    const SolidNoise noise(mix(seed, 2));
    const std::vector<Cyclone> cyclones = scatterCyclones(dice);
    return {
        rankedLayer(planetMapWidth, [&](vec3 point) { return lowCloud(noise, cyclones, point); }),
        rankedLayer(planetMapWidth / 2, [&](vec3 point) { return highCloud(noise, point); })};
}

} // namespace almanac::render
