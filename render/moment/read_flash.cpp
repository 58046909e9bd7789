#include "render/moment/read_moment.h"
#include "runtime/base/math.h"
#include "runtime/coordinator/flash.h"

namespace almanac::render {

namespace {

/// The limiter has a memory, so it is run afresh from the start of each epoch. Strikes in an
/// epoch's last seconds stay dark, which keeps the limit across the seam.
constexpr double epochSeconds = 60;
constexpr double seamSeconds = 1 + flashSpanSeconds;

} // namespace

double strikePace(const Coordinator& coordinator) {
    return coordinator.rate() != 0 ? std::abs(coordinator.rate()) : coordinator.pack().model().pace;
}

std::optional<Flash> flashAt(Coordinator& coordinator, vec3 eye, const Scenery& scenery) {
    const double pace = strikePace(coordinator);
    if (pace > fastestStrikePace * coordinator.pack().model().pace) {
        return std::nullopt;
    }
    const auto realSeconds = [&](GameTime span) {
        return static_cast<double>(span) / secondMs / pace;
    };
    const GameTime now = coordinator.time();
    const GameTime epochMs = std::max<GameTime>(std::llround(epochSeconds * pace * secondMs), 1);
    const GameTime epoch = math::floorDiv(now, epochMs) * epochMs;
    std::vector<Strike> strikes;
    coordinator.sampler().strikes(fromGlm(eye), epoch, now + 1, strikes);

    FlashLimiter limiter;
    std::optional<Flash> brightest;
    for (const Strike& strike : strikes) {
        const double at = realSeconds(strike.time - epoch);
        const double age = realSeconds(now - strike.time);
        const int flashes = limiter.admit(strike, std::llround(at * realSecondNs));
        if (flashes == 0 || strike.hidden || age >= flashSpanSeconds ||
            at > epochSeconds - seamSeconds) {
            continue;
        }
        const double delay = flashDelaySeconds(strike, 0);
        Flash flash{toGlm(strike.position), strike.toGround, strike.shapeSeed,
                    age < delay ? static_cast<float>(age / delay) : 1,
                    static_cast<float>(flashBrightness(strike, flashes, age))};
        if (flash.toGround) {
            flash.position.y = scenery.groundHeight({flash.position.x, flash.position.z});
        }
        const bool isSeen = flash.brightness > 0.004F || (flash.toGround && flash.leader < 1);
        if (isSeen && (!brightest || flash.brightness > brightest->brightness)) {
            brightest = flash;
        }
    }
    return brightest;
}

} // namespace almanac::render
