#pragma once

#include "runtime/pack/pack.h"
#include "runtime/timeline/cue.h"

namespace almanac {

/// The sun, the moon and the day curves stand still at a time.
struct HeldSky {
    GameTime time = 0;
    double weight = 0; ///< 0 is not held; between 0 and 1 it is fading back.
};

/// Everything besides time and position that the climate depends on.
struct World {
    World(PackPtr sharedPack, std::optional<Hash> otherSeed)
        : pack(std::move(sharedPack)), seed(otherSeed.value_or(pack->model().seed)),
          site(pack->model().site), regions(pack->tables().regions) {}

    PackPtr pack;
    Hash seed;
    Place site;
    RegionSet regions;
    LiveCues* live = nullptr; ///< Not owned.
    HeldSky held;
};

} // namespace almanac
