#include "runtime/water/waves.h"

#include "runtime/base/hash.h"
#include "runtime/base/math.h"

#include <numbers>

namespace almanac {

namespace {

constexpr double gravity = 9.81;
constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double shortestWaveMetres = 0.45;
constexpr double longestWaveMetres = 320;

/// Radians a second of the highest waves: a full-grown sea's (Pierson and Moskowitz 1964), or what
/// the fetch allows (JONSWAP; Hasselmann and others 1973).
double peakFrequency(double windSpeed, double fetch) {
    return std::max(0.855 * gravity / windSpeed,
                    22 * math::pow(gravity * gravity / (windSpeed * fetch), 1.0 / 3));
}

/// Adding this and taking it away again rounds to a whole number.
constexpr double rounder = 0x1.8p52;

} // namespace

// The build turns GCC's vectorizer off. Here every lane does the same, so it fuses nothing.
#if defined(__GNUC__) && !defined(__clang__)
[[gnu::optimize("tree-vectorize", "fp-contract=off")]]
#endif
Swell swellAt(const Waves& waves, Vec2 point) {
    std::array<double, waveCount> heights;
    std::array<double, waveCount> slopes;
    // With no branch and no sum, this loop runs on several waves at once.
    for (std::size_t wave = 0; wave < waveCount; ++wave) {
        const double turns =
            waves.turnsX[wave] * point.x + waves.turnsZ[wave] * point.z + waves.phase[wave];
        const double x = (turns - ((turns + rounder) - rounder)) * std::numbers::pi;
        const double q = x * x;
        // Taylor's series for half of the angle, good to 4e-6 as far as a quarter turn.
        const double halfSin =
            x * (1 + q * (-1.0 / 6 + q * (1.0 / 120 + q * (-1.0 / 5040 + q * (1.0 / 362880)))));
        const double halfCos =
            1 + q * (-0.5 + q * (1.0 / 24 + q * (-1.0 / 720 + q * (1.0 / 40320 - q / 3628800))));
        const double cosine = 2 * halfCos * halfCos - 1;
        const double amplitude = waves.amplitude[wave];
        heights[wave] = amplitude * (cosine + waveCrest * (2 * cosine * cosine - 1));
        slopes[wave] = amplitude * halfSin * halfCos * (1 + 4 * waveCrest * cosine);
    }
    Swell swell;
    for (std::size_t wave = 0; wave < waveCount; ++wave) {
        swell.height += heights[wave];
        swell.slope = swell.slope + Vec2{waves.turnsX[wave], waves.turnsZ[wave]} * slopes[wave];
    }
    swell.slope = swell.slope * (-2 * fullTurn);
    return swell;
}

WaveSpectrum::WaveSpectrum(const WaterBody& body) : m_fetch(body.fetch), m_scale(body.waves) {
    constexpr double galeSpeed = 30;
    const double gale = peakFrequency(galeSpeed, body.fetch);
    const double longest =
        math::heldBetween(3, 1.5 * fullTurn * gravity / (gale * gale), longestWaveMetres);
    const double step = math::log(longest / shortestWaveMetres) / (waveCount - 1);
    m_band = step / 2;
    for (std::size_t wave = 0; wave < waveCount; ++wave) {
        const auto count = static_cast<double>(wave);
        const double length = shortestWaveMetres * math::exp(step * count);
        // Steps of the golden ratio keep waves of like length on unlike lines.
        const math::SinCos axis = math::sinCos(180 * (std::numbers::phi - 1) * count);
        m_lines[wave] = {{axis.cos, axis.sin},
                         length,
                         std::sqrt(gravity / (fullTurn * length)),
                         uniform(mix(0, wave))};
    }
}

void WaveSpectrum::raise(SeaState& state, double realSeconds) const {
    const double speed = std::max(std::sqrt(dot(state.wind, state.wind)), 1e-3);
    const double peak = peakFrequency(speed, m_fetch) / fullTurn;
    const double open = m_scale * (1 - state.ice);
    double energy = 0;
    for (std::size_t wave = 0; wave < waveCount; ++wave) {
        const Line& line = m_lines[wave];
        // A wave runs whichever way the wind blows along its line, and turns round at no height.
        const double along = dot(line.axis, state.wind) / speed;
        const Vec2 turns = line.axis * ((along < 0 ? -1 : 1) / line.length);
        // The spectrum a g^2 / w^5 exp(-1.25 (peak / w)^4), spread about the wind as cos^2.
        constexpr double phillips = 0.0081;
        const double young = (peak / line.frequency) * (peak / line.frequency);
        const double steepness = std::sqrt(4 * phillips * m_band) * std::abs(along) *
                                 math::exp(-std::min(0.625 * young * young, 100.0));
        const double amplitude = open * steepness * line.length / fullTurn;
        const double phase = line.phase - line.frequency * realSeconds;
        state.waves.turnsX[wave] = turns.x;
        state.waves.turnsZ[wave] = turns.z;
        state.waves.phase[wave] = phase - std::floor(phase);
        state.waves.amplitude[wave] = amplitude;
        energy += amplitude * amplitude / 2;
    }
    state.waveHeight = 4 * std::sqrt(energy);
    // Monahan and O'Muircheartaigh 1980; waves too low to break make none.
    state.whitecaps =
        std::min(3.84e-6 * math::pow(speed, 3.41), 0.5) * math::smoothstep(state.waveHeight / 0.4);
}

} // namespace almanac
