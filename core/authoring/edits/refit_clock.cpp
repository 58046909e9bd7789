#include "authoring/edits/refit.h"

#include <cmath>
#include <utility>

namespace almanac::doc {

void changeClock(Timeline& timeline, TimelineClock clock, double pace) {
    if (std::exchange(timeline.clock, clock) == clock || !(pace > 0)) {
        return;
    }
    const auto ms = [&](double seconds) {
        return clock == TimelineClock::Real ? seconds * 1000 / pace : seconds * 1000 * pace;
    };
    const double factor = ms(1) / 1000;
    // What must lie inside something is rounded down, and what holds it up.
    const auto down = [&](double& seconds) { seconds = std::floor(ms(seconds)) / 1000; };
    const auto up = [&](double& seconds) { seconds = std::ceil(ms(seconds)) / 1000; };
    up(timeline.loopSeconds);
    for (Clip& clip : timeline.clips) {
        down(clip.at);
        up(clip.length);
        down(clip.fadeIn);
        down(clip.fadeOut);
        for (auto& [value, effect] : clip.effects) {
            for (auto& [op, amount] : effect.steps) {
                if (auto* keys = std::get_if<Track>(&amount)) {
                    for (Key& key : *keys) {
                        down(key.x);
                        key.slopeIn /= factor;
                        key.slopeOut /= factor;
                    }
                }
            }
        }
    }
}

} // namespace almanac::doc
