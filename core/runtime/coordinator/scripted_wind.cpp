#include "runtime/coordinator/scripted_wind.h"

#include "runtime/pipeline/derive.h"

namespace almanac {

namespace {

/// A longer span is stepped only through its end, so that no skip costs more than this does.
constexpr std::int64_t mostWindSteps = 32768;

GameTime windStepMs(const Model& model) { return static_cast<GameTime>(model.pace * secondMs); }

Vec2 scriptedStride(Evaluator& evaluator, GameTime time) {
    const Model& model = evaluator.pack().model();
    const Cover& openAir = evaluator.openAir();
    const auto windWith = [&](std::uint8_t origins) {
        // The least smear leaves the gusts out, as nature's drift does.
        const Sample& air =
            evaluator.pipeline().run({time, {}, Depth::Falling, origins, 1}, openAir);
        return windVelocity(air.values.data(), model.northOffset);
    };
    return windWith(FromCalendar | FromGameEverywhere) - windWith(FromCalendar);
}

} // namespace

void advanceWind(WindOffset& wind, Evaluator& evaluator, GameTime from, GameTime to,
                 bool scripted) {
    auto& [offset, stride] = wind;
    if (!scripted && stride == Vec2{}) {
        return;
    }
    const GameTime stepMs = windStepMs(evaluator.pack().model());
    const std::int64_t last = math::floorDiv(to, stepMs);
    std::int64_t step =
        std::clamp(math::floorDiv(from, stepMs), last - mostWindSteps, last + mostWindSteps);
    while (step != last && (scripted || stride != Vec2{})) {
        const bool forward = step < last;
        step += forward ? 1 : -1;
        const Vec2 entered = scripted ? scriptedStride(evaluator, step * stepMs) : Vec2{};
        offset = wrapDrift(forward ? offset + stride : offset - entered);
        stride = entered;
    }
}

Vec2 driftOf(const WindOffset& wind, const Model& model, GameTime time) {
    const GameTime stepMs = windStepMs(model);
    return wind.offset + wind.stride * (static_cast<double>(math::floorMod(time, stepMs)) /
                                        static_cast<double>(stepMs));
}

} // namespace almanac
