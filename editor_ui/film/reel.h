#pragma once

#include "runtime/base/result.h"
#include "runtime/time/clock.h"

#include <optional>

namespace almanac::editor {

constexpr int mostFilmFrames = 100'000;
/// How long a time-lapse lasts, unless it is told.
constexpr int lapseSeconds = 24;

/// How many frames there are, and how game time goes by from each to the next.
struct Reel {
    /// The same part of the span for each frame, so that a film of a whole day loops.
    static Reel fitting(GameTime span, int frames, int framesPerSecond);
    /// As many frames as the span takes at a pace, but only one more than a film may have.
    static Reel atPace(GameTime span, double pace, int framesPerSecond);
    static Reel ofYear(int frames, int framesPerSecond) {
        return {frames, framesPerSecond, {}, true};
    }

    double seconds() const { return static_cast<double>(frames) / framesPerSecond; }
    /// Game seconds a real second, if there is a step.
    double rate() const { return stepMs.value_or(0) / secondMs * framesPerSecond; }
    /// Whether time passes as in play, where rain and thunder can be heard.
    bool playsAt(double pace) const;
    /// Why it cannot be made, if it cannot.
    Problems refusal() const;

    int frames = 1;
    int framesPerSecond = 30;
    std::optional<double> stepMs{}; ///< With none, the clock runs as the world has it.
    /// Days from all over a year, at one hour, dissolve into each other. It has no step.
    bool isYear = false;
};

} // namespace almanac::editor
