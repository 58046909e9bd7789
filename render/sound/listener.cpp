#include "render/sound/listener.h"

#include "render/moment/read_moment.h"
#include "render/navigation/camera_moves.h"

namespace almanac::render {

namespace {

/// After a longer stall, the strikes before this are let go.
constexpr double longestStepSeconds = 3;

} // namespace

bool Listener::follow(Coordinator& coordinator, const CameraPose& camera, Synth& synth) {
    const Model& model = coordinator.pack().model();
    const Sample& air = coordinator.sample(camera.position, 0, false);
    const Vec3 right = rightOf(camera);
    const Vec3 upwind = mapDirection(air[channel::WindDirection], 0, model.northOffset);
    const Ambience ambience{float(air[channel::Rain]), float(air[channel::Hail]),
                            float(air[channel::WindSpeed]), float(dot(upwind, right))};
    synth.setAmbience(ambience);

    const Clocks now{coordinator.time(), coordinator.realTime()};
    const Clocks last = std::exchange(m_last, now).value_or(now);
    const double pace = coordinator.rate();
    const double played = std::min(double(now.real - last.real) / realSecondNs, longestStepSeconds);
    std::vector<Strike> strikes;
    if (played > 0 && pace > 0 && pace <= fastestStrikePace * model.pace) {
        const GameTime earliest = now.game - std::llround(1.5 * played * pace * secondMs);
        const GameTime from = std::clamp(last.game, earliest, now.game);
        coordinator.sampler().strikes(camera.position, from + 1, now.game + 1, strikes);
    }
    for (const Strike& strike : strikes) {
        const Vec3 away = strike.position - camera.position;
        const double metres = std::max(std::sqrt(dot(away, away)), 1.0);
        const double age = double(now.game - strike.time) / secondMs / pace;
        synth.add({std::max(strike.thunderDelaySeconds - age, 0.0), float(metres),
                   float(strike.strength), strike.toGround, float(dot(away, right) / metres),
                   strike.shapeSeed});
    }
    return ambience.isAudible() || !strikes.empty();
}

} // namespace almanac::render
