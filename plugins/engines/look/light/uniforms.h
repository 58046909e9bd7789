#pragma once

#include "plugins/engines/look/light/climate.h"

#include <algorithm>
#include <cmath>

namespace almanac::shading {

/// With the members of Light, these are the uniforms of a kit's shaders. Most are as the viewport's
/// FrameMaterial.qml describes them.
struct Uniforms {
    vec3 eye{0};
    vec3 viewForward{0};
    vec3 viewRight{0};
    vec3 viewUp{0};
    float pixelRadians = 0;

    vec3 sunDirection{0};
    vec3 moonDirection{0};
    vec4 moonDisc{0}; ///< It takes the place of Light's, and adds the radius.
    vec2 skySlice{0}; ///< Where the sun's sky and the moon's lie in the table.
    vec3 sunSky{0};   ///< These two multiply that table.
    vec3 moonSky{0};
    vec3 skyTint{0};
    vec4 sunDye{0};   ///< An authored colour, and its weight.
    vec3 starPole{0}; ///< These two are axes of the fixed stars.
    vec3 starEquinox{0};
    vec2 poleward{0};

    float seconds = 0;
    vec2 wind{0};
    vec2 drift{0};
    vec2 cloudiness{0};
    float cloudLift = 0;
    float cloudStride = 0;
    float shadowReach = 0;
    vec3 extinction{0};
    vec2 fogShape{0};
    vec3 fogColor{0};
    float rainbow = 0;
    vec4 falling{0};

    vec4 underfoot{0};
    vec4 ground{0};
    vec4 snowCover{0};
    float peakSnowCover = 0;
    float frostCover = 0;

    vec3 flashCenter{0};
    vec4 strike{0};
    vec2 flash{0};

    /// These five are for the engine's own lights and fog, which materials without weather get.
    vec3 plainKey{0};
    vec3 plainAbove{0};
    vec3 plainBelow{0};
    vec3 plainFog{0};
    float plainFogDensity = 0;
    vec3 boltLight{0};
    /// The middle of the map of shelter, and the metres along its side; 0 if there is none.
    vec4 shelterBox{0};
};

struct Frame {
    Light light;
    Uniforms uniforms;
};

/// The time for which a leader feels its way down, before the runtime's first flash.
constexpr float leaderSeconds = 0.18F;
constexpr vec3 flashColor = vec3(0.72F, 0.78F, 1);

inline void addStars(Uniforms& all, const Setting& setting) {
    const vec3 pole = setting.starPole;
    const vec3 north = glm::normalize(vec3(pole.x, 0, pole.z - 1e-6F));
    const vec3 east = glm::cross(north, vec3(0, 1, 0));
    const float turn = glm::radians(setting.starDegrees);
    all.starPole = pole;
    all.starEquinox = glm::cross(east, pole) * std::cos(turn) - east * std::sin(turn);
    all.poleward = vec2(north.x, north.z) * (pole.y < 0 ? -1.F : 1.F);
}

inline void addAir(Uniforms& all, const Values& values, const Setting& setting) {
    const vec3 perKm = extinctionPerKm(values);
    const vec3 water =
        glm::sqrt(glm::min(vec3(values.rain / 30, values.snow / 3, values.hail / 30), vec3(1)));
    all.wind = vec2(setting.wind.x, setting.wind.z);
    all.drift = vec2(setting.drift.x, setting.drift.z);
    all.cloudLift = setting.groundHeight + setting.cloudLift;
    all.cloudStride = setting.cloudStride;
    all.shadowReach = setting.cloudShadowReach;
    all.extinction = perKm / 1000.F;
    all.fogShape = vec2(setting.groundHeight + fogBodyMetres, fogFalloffMetres(perKm.x));
    all.fogColor = values.fogColor * values.fogTint;
    all.rainbow = values.rainbow;
    all.falling = vec4(water, std::sqrt(values.dustfall));
}

inline float whitened(float depth, float fallback) {
    return 1 - std::exp(-(depth < 0 ? fallback : depth) / 0.035F);
}

inline void addGround(Uniforms& all, const Values& values, const Setting& setting) {
    const float own = values.snowDepth;
    all.underfoot = vec4(setting.eye.x, setting.groundHeight, setting.eye.z, 0);
    all.ground = vec4(values.wetness, values.puddles, values.runoff, values.dustCover);
    all.snowCover = vec4(whitened(own, own), whitened(setting.snowAbove.x, own),
                         whitened(setting.snowAbove.y, own), whitened(setting.snowAbove.z, own));
    all.peakSnowCover = whitened(setting.snowAbove.w, own);
    all.frostCover = values.frost;
    all.shelterBox = setting.shelterBox;
}

inline void addLightning(Uniforms& all, const Setting& setting) {
    const vec3 at = setting.strike;
    const vec3 foot = setting.isGroundStrike ? vec3(at.x, setting.groundHeight, at.z) : at;
    const float onGround = setting.isGroundStrike ? setting.flash : 0;
    all.flashCenter = foot + vec3(0, setting.isGroundStrike ? 450 : 0, 0);
    all.strike = vec4(foot, std::min(setting.strikeAge / leaderSeconds, 1.F));
    all.flash = vec2(setting.flash, onGround);
    all.boltLight =
        flashColor * (9 * onGround / (1 + glm::length(all.flashCenter - setting.eye) / 900));
}

/// One light for everywhere, in place of what ambient.glsl and haze.glsl find for each point.
inline void addPlainLight(Uniforms& all, const Light& light) {
    const float cover = all.cloudiness.x;
    const float sine = std::max(light.keyDirection.y, 0.F);
    const vec3 depths = vec3(0.45F * (fogBodyMetres + all.fogShape.y), 150, 152);
    const float unveiled = std::exp(-glm::dot(all.extinction, depths) / (sine + 0.12F));
    const float unclouded = (1 - cover * cover) * (1 - glm::smoothstep(0.84F, 0.96F, cover));
    const float gain = light.groundGain * glm::mix(1.F, 1.6F, light.starLight) *
                       glm::mix(1.F, 0.7F, all.snowCover.x);
    all.plainKey = light.keyLight * unclouded * unveiled;
    all.plainAbove = gain * light.ambientLight + flashColor * (0.04F * all.flash.x);
    all.plainBelow = (all.plainAbove + light.keyLight * (sine * (1 - cover) / pi)) *
                     glm::mix(vec3(0.17F, 0.165F, 0.1F), vec3(0.5F), all.snowCover.x);

    const vec3 lit =
        light.ambientLight + light.keyLight * (0.06F * unclouded * std::sqrt(unveiled));
    const vec3 fog =
        lit + light.ambientLight * (0.4F * (light.groundGain - 1) * (1 - all.cloudiness.y));
    all.plainFogDensity = glm::dot(all.extinction, vec3(1));
    all.plainFog = (all.fogColor * fog * all.extinction.x + lit * (0.82F * all.extinction.y) +
                    vec3(0.52F, 0.34F, 0.2F) * lit * all.extinction.z) /
                   std::max(all.plainFogDensity, 1e-9F);
}

inline Frame frameFor(const Values& values, const Setting& setting) {
    const Nature nature = natureOf(values, setting);
    const Direction look = directionOf(values, setting);
    const ClearAir air = bakedClearAir(nature);
    const Light light = lightFor(nature, air, look);

    Uniforms all;
    all.eye = setting.eye;
    all.viewForward = setting.forward;
    all.viewRight = setting.right;
    all.viewUp = setting.upward;
    all.pixelRadians = 2 * glm::length(setting.upward) / std::max(setting.pixelRows, 1.F);
    // The shaders' clock wraps, so that a float still tells frames apart.
    all.seconds = setting.seconds - 3600 * std::floor(setting.seconds / 3600);
    all.sunDirection = nature.sun;
    all.moonDirection = nature.moon;
    all.moonDisc = vec4(light.moonDisc, glm::radians(setting.moonDegrees / 2));
    all.skySlice = vec2(skySliceOf(nature.sun.y), skySliceOf(nature.moon.y));
    all.sunSky = air.bySun * light.adaptation;
    all.moonSky = air.byMoon * moonlightOf(nature) * look.moonColor * light.adaptation;
    all.skyTint = look.skyTint;
    all.sunDye = vec4(look.sunColor, look.sunColorWeight);
    all.cloudiness = vec2(nature.cover, nature.storm);
    addStars(all, setting);
    addAir(all, values, setting);
    addGround(all, values, setting);
    addLightning(all, setting);
    addPlainLight(all, light);

    Frame frame;
    frame.light = light;
    frame.uniforms = all;
    return frame;
}

} // namespace almanac::shading
