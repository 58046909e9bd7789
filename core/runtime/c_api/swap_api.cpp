#include "runtime/c_api/call.h"

namespace almanac::c_api {

namespace {

/// Each keeps its slot, and so its handle. Gives a warning for each that cannot come along.
std::vector<std::string> carryAddedRegions(const alm_coordinator& from, Coordinator& to) {
    std::vector<std::string> warnings;
    std::vector<std::size_t> gaps;
    for (std::size_t slot = 0; slot < from.addedRegions.size(); ++slot) {
        const std::size_t index = from.model().regions.size() + slot;
        const Region* region = from.core.region(index);
        const auto like = to.pack().findRegion(from.addedRegions[slot].like);
        if (region && like && !to.findRegion(region->id)) {
            to.setRegionEnabled(to.addRegion(region->id, *like, region->shape, region->blendMetres,
                                             region->priority),
                                from.core.regionEnabled(index));
            continue;
        }
        if (region) {
            warnings.push_back("The added region \"" + region->id + "\" does not fit the pack.");
        }
        if (to.region(0)) {
            gaps.push_back(to.addRegion({}, 0, Sphere{}, 0, 0));
        }
    }
    for (const std::size_t gap : gaps) {
        to.removeRegion(gap);
    }
    return warnings;
}

} // namespace

extern "C" alm_status alm_swap_pack(alm_coordinator* coordinator, const alm_pack* pack,
                                    int32_t* warning_count, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (!call.given("pack", pack)) {
            return;
        }
        Coordinator next(pack->catalog->pack, {.groundCaches = coordinator->groundCaches});
        std::vector<std::string> dropped = carryAddedRegions(*coordinator, next);
        auto warnings = next.load(coordinator->core.save());
        if (!warnings) {
            call.fail(ALM_ERROR_DATA, warnings.problems().front());
            return;
        }
        for (std::string& warning : dropped) {
            warnings->push_back(std::move(warning));
        }
        next.setFlashesEnabled(coordinator->flashesEnabled);
        coordinator->core = std::move(next);
        coordinator->catalog = pack->catalog;
        coordinator->keepWarnings(std::move(*warnings), warning_count);
    });
}

} // namespace almanac::c_api
