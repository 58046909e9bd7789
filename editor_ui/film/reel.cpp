#include "editor_ui/film/reel.h"

#include <algorithm>
#include <cmath>

namespace almanac::editor {

Reel Reel::fitting(GameTime span, int frames, int framesPerSecond) {
    return {frames, framesPerSecond, static_cast<double>(span) / frames};
}

Reel Reel::atPace(GameTime span, double pace, int framesPerSecond) {
    const double stepMs = pace * secondMs / framesPerSecond;
    const double frames = std::round(static_cast<double>(span) / stepMs);
    return {static_cast<int>(std::clamp(frames, 1.0, mostFilmFrames + 1.0)), framesPerSecond,
            stepMs};
}

bool Reel::playsAt(double pace) const {
    return !isYear && (!stepMs || std::abs(rate() - pace) <= 0.01 * pace);
}

Problems Reel::refusal() const {
    if (frames > mostFilmFrames) {
        return {{"", "The film would have over %1 frames."_msg(mostFilmFrames),
                 "Film a shorter span, or speed it up."_msg}};
    }
    if (rate() > Rate::limit) {
        return {{"", "Too much time would pass in each frame."_msg,
                 "Film a shorter span, or make the film longer."_msg}};
    }
    return {};
}

} // namespace almanac::editor
