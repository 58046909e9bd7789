#pragma once

#include "plugins/engines/look/light/lighting.h"

#include <algorithm>
#include <cmath>

/// How a kit reads the values of a game's observer.
namespace almanac::shading {

/// Each member is the value of that name in snake case, and keeps its default if a pack has none.
struct Values {
    float cloudCover = 0.3F;
    float rain = 0;
    float snow = 0;
    float hail = 0;
    float dustfall = 0;
    float fog = 0;
    vec3 fogColor = vec3(0.8F, 0.83F, 0.87F);
    float visibility = 50000;
    float thunderRate = 0;
    vec3 sunlightColor{-1};
    float sunElevation = 40;
    float wetness = 0;
    float puddles = 0;
    float runoff = 0;
    float dustCover = 0;
    float snowDepth = 0;
    float exposure = 0;
    vec3 skyTint{1};
    vec3 cloudColor{1};
    vec3 moonColor{1};
    float aurora = 0;
    float rainbow = 0;
    float frost = 0;
    float fogDensity = -1; ///< These two are the responses that restyle fog.
    vec3 fogTint{1};
};

/// What the values do not say. Lengths are metres, with y upward.
struct Setting {
    vec3 sun = vec3(0, 0.643F, 0.766F); ///< These two are without refraction.
    vec3 moon = vec3(0, -1, 0);
    vec3 wind{0};
    vec3 drift{0};
    float seconds = 0;
    vec3 starPole = vec3(0, 0.7071F, -0.7071F); ///< The stars have turned so far about it.
    float starDegrees = 0;
    float siteElevation = 0;
    float moonDegrees = 0.52F;
    float groundHeight = 0;
    vec4 snowAbove{-1}; ///< Its depth 200, 400, 600 and 1,200 m higher, if that is known.
    vec4 shelterBox{0};
    float cloudLift = 0;
    float cloudStride = 0.01F;
    float cloudShadowReach = 9000;
    vec3 eye{0};
    vec3 forward = vec3(0, 0, -1);
    vec3 right = vec3(1, 0, 0); ///< These two reach to the picture's edges, a metre ahead.
    vec3 upward = vec3(0, 1, 0);
    float pixelRows = 720;
    float flash = 0;
    vec3 strike = vec3(0, 1000, 0); ///< These three are of the latest strike.
    bool isGroundStrike = false;
    float strikeAge = 1000;
};

/// Sæmundsson's refraction, as the runtime's `sun_apparent_elevation` has it.
inline vec3 refracted(vec3 way) {
    const float height = glm::degrees(std::asin(glm::clamp(way.y, -1.F, 1.F)));
    const float held = glm::clamp(height, -1.F, 89.F);
    const float lift = 0.017F / std::tan(glm::radians(held + 10.3F / (held + 5.11F)));
    const float seen = glm::radians(height + lift * glm::smoothstep(-6.F, -1.F, height));
    return glm::normalize(vec3(way.x, 0, way.z + 1e-9F)) * std::cos(seen) +
           vec3(0, std::sin(seen), 0);
}

/// Of all that dims the view, by Koschmieder's law.
inline float totalPerKm(const Values& values) { return 3912 / std::max(values.visibility, 1.F); }

/// The extinction of fog, of rain with the air itself, and of dust.
inline vec3 extinctionPerKm(const Values& values) {
    const float fog = std::min(values.fog, totalPerKm(values));
    const float rest = totalPerKm(values) - fog;
    const float dust = 30 * values.dustfall;
    const float dusty = dust / (dust + values.rain + values.snow + values.hail + 0.08F);
    return vec3(values.fogDensity < 0 ? fog : std::min(values.fogDensity, 4000.F),
                rest * (1 - dusty), rest * dusty);
}

inline Nature natureOf(const Values& values, const Setting& setting) {
    const vec3 extinction = extinctionPerKm(values);
    const float water = values.rain + values.snow + values.hail;
    Nature nature;
    nature.sun = refracted(setting.sun);
    nature.moon = refracted(setting.moon);
    nature.cover = values.cloudCover;
    nature.storm = 1 - std::exp(-water / 7 - values.thunderRate / 4);
    nature.fogPerKm = extinction.x;
    nature.dustPerKm = extinction.z;
    nature.snowDepth = values.snowDepth;
    return nature;
}

/// The `sunlight_color` that the runtime derives, before anybody changes it.
inline vec3 derivedSunColor(const Values& values, float siteElevation) {
    const float along = 708 * std::max(std::sin(glm::radians(values.sunElevation)), 0.F);
    const float air = (std::sqrt(along * along + 1417) - along) * std::exp(-siteElevation / 8434);
    const vec3 beam = glm::exp(vec3(0, -0.035F, -0.09F) * std::max(air - 1, 0.F));
    const vec3 dusk =
        glm::mix(beam, vec3(0.4F, 0.55F, 1), glm::smoothstep(0.F, 6.F, -values.sunElevation));
    const float clear = 1 / (1 + 0.0225F * (values.fog + 40 * values.dustfall * values.dustfall));
    const float kept = (1 - 0.85F * values.cloudCover * values.cloudCover) * clear * clear;
    return glm::mix(vec3(1), dusk / largest(dusk), kept);
}

/// The kit's air colours the sun by itself, and gives way by degrees to an authored colour.
inline Direction directionOf(const Values& values, const Setting& setting) {
    const vec3 derived = derivedSunColor(values, setting.siteElevation);
    Direction look;
    look.exposureStops = values.exposure;
    look.skyTint = values.skyTint;
    look.cloudColor = values.cloudColor;
    look.moonColor = values.moonColor;
    look.sunColor = values.sunlightColor.x < 0 ? derived : values.sunlightColor;
    look.sunColorWeight = glm::smoothstep(0.002F, 0.2F, glm::length(look.sunColor - derived));
    look.aurora = values.aurora;
    return look;
}

/// An entry of data/air.bin. Its rows are the share of light that reaches each of the four heights,
/// and then the logarithm of the sky's mean radiance.
vec3 bakedAir(float index);

constexpr float airColumns = 192;
/// data/sky.bin has a slice for every 0.05 of signedRoot(), from this up to 1.
constexpr float lowestSky = -0.6F;
constexpr float skySlices = 33;

/// Tables go by this of a source's height, which gives most room to the horizon.
inline float signedRoot(float sine) { return glm::sign(sine) * std::sqrt(std::abs(sine)); }

inline vec3 airRow(float row, float sine) {
    const float at = glm::clamp(0.5F + 0.5F * signedRoot(sine), 0.F, 0.9999F) * (airColumns - 1);
    const float first = row * airColumns + std::floor(at);
    return glm::mix(bakedAir(first), bakedAir(first + 1), at - std::floor(at));
}

inline float skySliceOf(float sine) {
    const float share = glm::clamp((signedRoot(sine) - lowestSky) / (1 - lowestSky), 0.F, 1.F);
    return (share * (skySlices - 1) + 0.5F) / skySlices;
}

inline ClearAir bakedClearAir(const Nature& nature) {
    const float key = keyOf(nature).y;
    ClearAir air;
    air.bySun = glm::exp(airRow(4, nature.sun.y));
    air.byMoon = nature.sun.y < 0 ? glm::exp(airRow(4, nature.moon.y)) : vec3(0);
    air.keyAtGround = airRow(0, key);
    air.keyAtClouds = airRow(1, key);
    air.keyAtCirrus = airRow(2, key);
    air.ofSunDisc = airRow(0, std::max(nature.sun.y, 0.F));
    air.ofMoonDisc = airRow(3, std::max(nature.moon.y, 0.F));
    return air;
}

} // namespace almanac::shading
