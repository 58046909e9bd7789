#pragma once

#include "runtime/pack/pack.h"
#include "runtime/timeline/cue.h"

namespace almanac {

/// One run of a timeline, seen at one instant. Times are milliseconds on the timeline's own clock.
struct Playing {
    std::size_t timeline = 0;
    double ms = 0;
    /// If not 0, a clip's weight is its mean over this long before and after, for slow integrators.
    double smearMs = 0;
    /// When the game released it: clips then fade out, and later ones never begin.
    std::optional<double> releasedMs{};
    Hash draw = 0;
    std::uint32_t handle = 0; ///< Not 0 if the game started it.
};

/// From 0 at a time of 0 to 1 after the fade; a fade of 0 is a step.
double fadeRamp(double time, double fade);

/// Where a clip begins, is full, starts to fade and ends, on its timeline's clock.
constexpr std::array<std::int64_t, 4> edgesOf(const Clip& clip) {
    const std::int64_t end = clip.atMs + clip.lengthMs;
    return {clip.atMs, clip.atMs + clip.fadeInMs, end - clip.fadeOutMs, end};
}

double clipWeight(const Clip& clip, const Playing& playing);

/// Appends a cue for each clip that has any weight.
void addClipCues(const Pack& pack, const Playing& playing, CueList& list);

} // namespace almanac
