#include "render/sea/water_look.h"

#include "render/scene/resources.h"

#include <algorithm>
#include <numbers>

namespace almanac::render {

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
/// The sides of the four tiles of ripples, whose middling waves are a twelfth as long.
constexpr vec4 rippleMetres{2.3F, 8.7F, 33, 127};

double fraction(double number) { return number - std::floor(number); }

float sizeOf(Vec2 vector) { return static_cast<float>(std::hypot(vector.x, vector.z)); }

QVariantMap waveUniforms(const SeaState& state, vec3 eye) {
    const Waves& waves = state.waves;
    std::array<glm::mat4, waveCount / 4> groups{};
    double meanSquareSlope = 0;
    for (std::size_t i = 0; i < waveCount; ++i) {
        const double phase = waves.phase[i] + waves.turnsX[i] * eye.x + waves.turnsZ[i] * eye.z;
        groups[i / 4][static_cast<int>(i % 4)] =
            vec4(waves.turnsX[i], waves.turnsZ[i], fraction(phase), waves.amplitude[i]);
        const double slope =
            fullTurn * waves.amplitude[i] * std::hypot(waves.turnsX[i], waves.turnsZ[i]);
        meanSquareSlope += slope * slope / 2;
    }
    QVariantMap values{{"waveCrest", waveCrest},
                       {"seaState", toQml(vec4(state.waveHeight, state.whitecaps, state.ice,
                                               std::sqrt(meanSquareSlope)))},
                       {"seaWind", toQml(vec2(state.wind.x, state.wind.z))}};
    for (std::size_t group = 0; group < groups.size(); ++group) {
        values.insert("waves" + QString::number(group), toQml(glm::transpose(groups[group])));
    }
    return values;
}

/// Their mean square slope grows evenly with the wind, as Cox and Munk (1954) found, from a glassy
/// calm. None is longer than the waves that it rides on.
QVariantMap rippleUniforms(const SeaState& state, double realSeconds) {
    const float wind = sizeOf(state.wind);
    const float slope = std::sqrt(0.0006F + 0.0009F * wind) * glm::smoothstep(0.4F, 3.5F, wind);
    const vec4 lengths = rippleMetres / 12.F;
    const vec4 grown = glm::smoothstep(vec4(0), 1.5F * lengths,
                                       vec4(0.3F + 18 * static_cast<float>(state.waveHeight)));
    vec4 phases(0);
    for (int i = 0; i < 4; ++i) {
        phases[i] = fullTurn * fraction(realSeconds * std::sqrt(9.81 / (fullTurn * lengths[i])));
    }
    return {{"rippleMetres", toQml(rippleMetres)},
            {"rippleSlopes", toQml(slope * grown * grown * vec4(0.9F, 0.85F, 0.7F, 0.5F))},
            {"ripplePhases", toQml(phases)}};
}

/// Layer 0 or 1, as inLayer() in water.frag takes it. The squares of their weights add up to 1.
vec4 patternLayer(int layer, const WaterBody& body, Vec2 wind, double realSeconds) {
    constexpr double compassPoints = 12;
    constexpr double carriedSeconds = 3;
    const bool flows = body.kind == WaterKind::River;
    const double progress = flows ? 2 * realSeconds / carriedSeconds
                                  : std::atan2(wind.z, wind.x) / fullTurn * compassPoints;
    const double nearest = 2 * std::round((progress - layer) / 2) + layer;
    const double angle = flows ? 2.0 * layer : nearest * fullTurn / compassPoints;
    return {std::cos(angle), std::sin(angle), std::cos((progress - nearest) * fullTurn / 4),
            flows ? (progress - nearest) * carriedSeconds / 2 : 0};
}

/// The four that look largest.
QVariantMap whirlUniforms(std::span<const Whirlpool> whirlpools, vec3 eye) {
    const auto fromEye = [&](const Whirlpool& pool) { return pool.center - Vec2{eye.x, eye.z}; };
    std::vector<Whirlpool> nearest(whirlpools.begin(), whirlpools.end());
    std::ranges::stable_sort(
        nearest, {}, [&](const Whirlpool& pool) { return sizeOf(fromEye(pool)) / pool.radius; });
    glm::mat4 whirls(vec4(1), vec4(1), vec4(1), vec4(1));
    vec4 strengths(0);
    for (int i = 0; i < 4 && i < std::ssize(nearest); ++i) {
        const Whirlpool& pool = nearest[i];
        const double winding = std::clamp(pool.spin / std::max(std::abs(pool.pull), 0.1), -4., 4.);
        whirls[i] = vec4(fromEye(pool).x, fromEye(pool).z, pool.radius, 1.6 * winding);
        strengths[i] = 1 - std::exp(-sizeOf({pool.pull, pool.spin}) / 2);
    }
    return {{"whirls", toQml(whirls)}, {"whirlStrengths", toQml(strengths)}};
}

} // namespace

QVariantMap waterUniforms(const WaterBody& body, const SeaState& state,
                          std::span<const Whirlpool> whirlpools, vec3 eye, double realSeconds) {
    QVariantMap values{{"bodyColor", toQml(vec3(body.color[0], body.color[1], body.color[2]))},
                       {"firstLayer", toQml(patternLayer(0, body, state.wind, realSeconds))},
                       {"secondLayer", toQml(patternLayer(1, body, state.wind, realSeconds))}};
    values.insert(waveUniforms(state, eye));
    values.insert(rippleUniforms(state, realSeconds));
    values.insert(whirlUniforms(whirlpools, eye));
    return values;
}

} // namespace almanac::render
