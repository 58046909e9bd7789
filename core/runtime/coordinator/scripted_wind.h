#pragma once

#include "runtime/sampler/evaluator.h"

namespace almanac {

/// The difference that overrides make to the wind is read once a real second, at the usual pace,
/// and holds until the next reading. `scripted` says whether any can make one.
void advanceWind(WindOffset& wind, Evaluator& evaluator, GameTime from, GameTime to, bool scripted);
Vec2 driftOf(const WindOffset& wind, const Model& model, GameTime time);

} // namespace almanac
