#pragma once

#include "runtime/sampler/evaluator.h"

namespace almanac {

/// How far overrides have carried the clouds beyond nature's drift. The difference in the wind is
/// read once a real second, at the usual pace, and holds until the next reading.
struct ScriptedWind {
    Vec2 offset; ///< At the start of the present step.
    Vec2 stride; ///< Across that step.

    void advance(Evaluator& evaluator, GameTime from, GameTime to);
    Vec2 at(const Model& model, GameTime time) const;
};

} // namespace almanac
