#pragma once

#include "runtime/sampler/evaluator.h"

namespace almanac {

/// Time is cut into cells of a third of a real second at the usual pace. Each holds one possible
/// strike, which falls if its number is below the thunder rate's share of that 180 a minute.
GameTime strikeCellMs(const Model& model);

/// The strike of one cell, if it falls from `from` up to `to`.
std::optional<Strike> strikeInCell(Evaluator& evaluator, Vec3 listener, std::int64_t cell,
                                   GameTime from, GameTime to);

} // namespace almanac
