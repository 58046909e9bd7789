#include "render/sky/lighting.h"

#include <algorithm>

namespace almanac::render {

namespace {

/// As the dark-adapted eye has it, bluish and some ten times its true share of the sunlight.
constexpr vec3 fullMoonlight = vec3(0.52F, 0.72F, 1.15F) * 3e-5F;
/// Airglow and starlight, lifted so that a moonless night can still be read.
constexpr vec3 airglow = vec3(0.42F, 0.66F, 1.3F) * 6e-7F;

float luminance(vec3 color) { return glm::dot(color, vec3(0.2126F, 0.7152F, 0.0722F)); }

/// The eye adapts only in part, so that dusk and storms stay darker than noon. `level` is the
/// radiance of white level ground, about 0.3 at a clear noon.
float exposureFor(float level) {
    const float decades = std::log10(level / 0.3F);
    const float shown = 1.35F * std::pow(10.F, 0.246F * decades + 0.0095F * decades * decades);
    return shown / level;
}

/// What cloud, fog and dust make of the clear sky's light.
void addWeather(Lighting& light, const Moment& moment) {
    const Air& air = moment.air;
    const float sine = std::max(light.keyDirection.y, 0.F);
    const vec3 onTop = light.skyLight + light.cloudLight * (sine + 0.03F) / pi;
    const vec3 grey = glm::mix(onTop, luminance(onTop) * vec3(0.8F, 1, 1.32F), 0.88F);
    light.deckLight = grey * glm::mix(0.42F, 0.075F, air.storm);
    const vec3 sideLit = glm::mix(light.cloudLight, vec3(luminance(light.cloudLight)), 0.75F);
    const vec3 clouds =
        glm::mix(onTop * 0.5F + sideLit * 0.035F, light.deckLight, air.cover * air.cover);
    light.ambientLight = glm::mix(light.skyLight * 1.25F, clouds, air.cover);

    const float depth = air.fogPerKm * (fogBodyMetres + fogFalloffMetres(air.fogPerKm)) / 1000 +
                        air.dustPerKm * 0.25F;
    const float scattered = 1 - std::exp(-depth / std::max(sine, 0.1F));
    const float open = 1 - air.cover * air.cover;
    const vec3 paled = glm::mix(light.keyLight, vec3(luminance(light.keyLight)), 0.6F);
    light.ambientLight += paled * open * scattered * sine * 0.5F / pi;
    light.ambientLight *=
        glm::mix(vec3(1), vec3(0.85F, 0.64F, 0.42F), 1 - std::exp(-air.dustPerKm / 6));
}

/// How many times darker the sky is made than the eye's adaptation alone would have it.
float skyFilter(const Moment& moment) {
    const Air& air = moment.air;
    const float lowSun = 1 - glm::smoothstep(0.03F, 0.45F, moment.sun.y);
    const float closed = glm::smoothstep(0.7F, 1.F, air.cover);
    const float dusty = 1 - std::exp(-air.dustPerKm / 6);
    const float byDay = glm::mix(1.5F * lowSun, 0.35F + 1.7F * air.storm, closed) + 0.9F * dusty;
    return 1 + byDay * glm::mix(0.35F * closed, 1.F, glm::smoothstep(-0.2F, -0.05F, moment.sun.y));
}

} // namespace

float fogFalloffMetres(float fogPerKm) { return 24 + 260 / (1 + 3 * fogPerKm); }

Lighting lightingFor(const Moment& moment) {
    const float litShare = 0.5F - 0.5F * glm::dot(moment.sun, moment.moon);
    const vec3 moonlight = fullMoonlight * litShare * std::sqrt(litShare);
    const vec3 sunlight(moment.sunIntensity);
    const SkyView bySun = skyView(moment.sun.y);
    const SkyView byMoon = moment.sun.y < 0 ? skyView(moment.moon.y) : SkyView();

    const bool isDay = moment.sun.y > -0.07F;
    const vec3 key =
        isDay ? sunlight : moonlight * (1 - glm::smoothstep(-0.12F, -0.07F, moment.sun.y));
    Lighting light{.keyDirection = isDay ? moment.sun : moment.moon};
    light.keyLight = key * airTransmittance(0.4F, light.keyDirection.y);
    light.cloudLight = key * airTransmittance(2.6F, light.keyDirection.y);
    light.cirrusLight = key * airTransmittance(8, light.keyDirection.y);
    light.skyLight = bySun.mean * sunlight + byMoon.mean * moonlight + airglow;
    addWeather(light, moment);

    const float open = 1 - moment.air.cover * moment.air.cover;
    const float direct =
        luminance(light.keyLight) * (std::max(light.keyDirection.y, 0.F) + 0.1F) / pi;
    const float veil = std::exp(-moment.air.dustPerKm * 0.25F);
    const float level = luminance(light.ambientLight) + direct * open * veil;
    const float glare = 1 + 0.5F * open * std::min(20 * moment.snowDepths[0], 1.F);
    const float filter = skyFilter(moment);
    const float exposure = exposureFor(level) / filter / glare;
    light.groundGain = 1.1F * filter;
    for (vec3* part : {&light.keyLight, &light.cloudLight, &light.cirrusLight, &light.skyLight,
                       &light.deckLight, &light.ambientLight}) {
        *part *= exposure;
    }
    light.nightGlow = airglow * exposure;
    light.sunDisc = glm::min(sunlight * exposure, 40.F) * 60.F *
                    airTransmittance(0.4F, std::max(moment.sun.y, 0.F));
    light.moonDisc =
        std::min(0.1F * exposure, 2.2F) * airTransmittance(2, std::max(moment.moon.y, 0.F));
    light.starLight = 1 - glm::smoothstep(-0.2F, -0.08F, moment.sun.y);
    const float gloom = std::max(0.5F * moment.air.storm, 0.7F * (1 - veil));
    light.lampLight = 1 - glm::smoothstep(0.008F, 0.017F, level * (1 - gloom));

    for (const auto& [view, source] :
         {std::pair(&bySun, sunlight), std::pair(&byMoon, moonlight)}) {
        for (const vec3 radiance : view->radiance) {
            light.skyTable.emplace_back(radiance * source * exposure, 1);
        }
    }
    return light;
}

} // namespace almanac::render
