#pragma once

#include "editor_ui/curves/edited_track.h"
#include "editor_ui/workspace/workspace.h"
#include "render/background/job.h"

namespace almanac::editor {

/// What the simulation makes of one stretch of a curve, weather and air masses included.
struct SpreadBin {
    double x = 0;
    std::array<double, 4> levels{}; ///< At 5, 25, 75 and 95 percent; all the mean, for a chance.
};

using Spread = std::vector<SpreadBin>;

/// Whether simulating says anything about this track.
bool hasSpread(const EditedTrack& track);

/// Over many years from `now`; for a day track, over the weeks around its date.
Spread simulateSpread(Sampler& sampler, const EditedTrack& track, Vec3 position, GameTime now,
                      const Job::Progress& progress);

} // namespace almanac::editor
