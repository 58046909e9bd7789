#pragma once

#include "runtime/sampler/evaluator.h"

namespace almanac {

/// Which weathers count as on at a point: nature's draw for the stack that weighs most, then what
/// the cues of the given origins force or forbid. Cues that fade are read on a fixed grid.
WeatherOn weatherOn(Evaluator& evaluator, Pipeline& pipeline, Vec3 position, GameTime time,
                    std::uint8_t origins);

/// A minute on Earth.
inline GameTime forecastCellMs(const Pack& pack) { return pack.calendar().dayMs() / 1440; }

/// Unbroken runs of each weather, by start, cut to the span.
Vector<Spell> findSpells(Evaluator& evaluator, Vec3 position, GameTime from, GameTime to,
                         std::uint8_t origins, bool weighed);

std::optional<Spell> findNextSpell(Evaluator& evaluator, Vec3 position, std::size_t weather,
                                   GameTime after, GameTime until);

} // namespace almanac
