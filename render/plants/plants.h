#pragma once

#include "render/village/village.h"

namespace almanac::render {

/// Foliage is cards that turn to face whoever looks. The trees near the village have wood and a
/// crown of many cards; one card is a whole tree of the forest.
struct Plants {
    Mesh trunks;
    Mesh branches;
    Mesh crowns;
    Mesh grass;
    Mesh forest;
    Mesh roughCrowns; ///< These two stand in for the crowns and the forest in a draft.
    Mesh thinForest;
};

Plants makePlants(const Terrain& terrain, const Village& village);

} // namespace almanac::render
