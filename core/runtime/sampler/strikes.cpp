#include "runtime/sampler/strikes.h"

namespace almanac {

namespace {

constexpr double strikeCellsPerRealMinute = 180;
constexpr double cloudHeightMetres = 1500;

/// The speed of sound in dry air, in m/s.
double soundSpeed(double temperature) {
    return 331.3 * std::sqrt(std::max(1 + temperature / 273.15, 0.1));
}

/// A strike's place repeats across the world on a square tile, and a listener gets the nearest
/// copy. So every listener has the same rate, and neighbours agree on where each strike fell.
double nearestCopy(double listener, Hash draw, double radius) {
    const double place = uniform(draw) * 2 * radius;
    return place + 2 * radius * std::floor((listener - place) / (2 * radius) + 0.5);
}

} // namespace

GameTime strikeCellMs(const Model& model) {
    return std::max<GameTime>(
        static_cast<GameTime>(model.pace * minuteMs / strikeCellsPerRealMinute), 1);
}

std::optional<Strike> strikeInCell(Evaluator& evaluator, Vec3 listener, std::int64_t cell,
                                   GameTime from, GameTime to) {
    constexpr Hash lightning = hashText("lightning");
    const Model& model = evaluator.pack().model();
    const GameTime cellMs = strikeCellMs(model);
    const Hash draw = mix(mix(evaluator.world().seed, lightning), static_cast<std::uint64_t>(cell));
    const GameTime time =
        cell * cellMs + static_cast<GameTime>(uniform(draw) * static_cast<double>(cellMs));
    if (time < from || time >= to) {
        return std::nullopt;
    }

    const Sample& air =
        evaluator.pipeline().run({time, listener, Depth::Falling}, evaluator.cover(listener));
    const double realMinutes = static_cast<double>(cellMs) / (model.pace * minuteMs);
    if (uniform(mix(draw, 0)) >= air[channel::ThunderRate] * realMinutes) {
        return std::nullopt;
    }

    const double force = air[channel::ThunderStrength];
    Strike strike{.time = time,
                  .toGround = uniform(mix(draw, 1)) < math::lerp(0.15, 0.5, force),
                  .strength = force * math::lerp(0.5, 1, uniform(mix(draw, 2))),
                  .shapeSeed = static_cast<std::uint32_t>(mix(draw, 3))};
    strike.position = {nearestCopy(listener.x, mix(draw, 4), model.strikeRadiusMetres),
                       strike.toGround ? 0 : cloudHeightMetres,
                       nearestCopy(listener.z, mix(draw, 5), model.strikeRadiusMetres)};
    const Vec3 away = strike.position - listener;
    strike.thunderDelaySeconds = std::sqrt(dot(away, away)) / soundSpeed(air[channel::Temperature]);
    return strike;
}

} // namespace almanac
