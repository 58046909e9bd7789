#pragma once

#include "runtime/save/saved_game.h"

namespace almanac {

/// Format 1 had no history. It held the live overrides, the switched regions, and for some areas
/// how far the ground lay from nature's. The overrides become episodes that act from the time of
/// the save, and each area an episode that leaves its snow, water and dust at that time.
void readJournalOfFormat1(Archive& archive, SavedGame& game);

} // namespace almanac
