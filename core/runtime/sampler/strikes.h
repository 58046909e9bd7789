#pragma once

#include "runtime/sampler/evaluator.h"

/// Strikes belong to the world, not to a listener. The map is cut into square tiles, twice the
/// strike radius wide, and time into cells. In each cell, each tile has one possible strike at a
/// random point, which falls by the thunder rate there. A storm that is smaller than a tile would
/// seldom be hit so, and a second possible strike within it makes up what it lacks.
namespace almanac {

/// A third of a real second at the usual pace, for the most strikes that a rate can ask for.
GameTime strikeCellMs(const Model& model);

/// Appends, in order, those from `from` up to `to` within the strike radius of a listener along
/// each axis. The limits where it stands muffle them.
void findStrikes(Evaluator& evaluator, Vec3 listener, GameTime from, GameTime to,
                 Vector<Strike>& out);

} // namespace almanac
