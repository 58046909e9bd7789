#include "runtime/c_api/call.h"
#include "runtime/coordinator/observer.h"

namespace almanac::c_api {

namespace {

/// Each keeps its slot, and so its handle. Gives a warning for each that cannot come along.
Vector<String> carryAddedRegions(const alm_coordinator& from, Coordinator& to) {
    Vector<String> warnings;
    Vector<std::size_t> gaps;
    for (std::size_t slot = 0; slot < from.addedRegions.size(); ++slot) {
        const std::size_t index = from.model().regions.size() + slot;
        const Region* region = from.core.region(index);
        const auto like = to.pack().findRegion(from.addedRegions[slot].like);
        if (region && like && !to.findRegion(region->id)) {
            const std::size_t added = to.addRegion(region->id, *like, region->shape,
                                                   region->blendMetres, region->priority);
            to.setRegionEnabled(added, from.core.regionEnabled(index));
            if (const std::optional<Pose> pose = from.shared->world->regions.pose(index)) {
                to.moveRegion(added, *pose);
            }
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

extern "C" {

alm_status alm_save(alm_coordinator* coordinator, void* buffer, size_t capacity, size_t* byte_count,
                    alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        call.deliver(buffer, capacity, byte_count, [&] { return coordinator->core.save(); });
    });
}

alm_status alm_load(alm_coordinator* coordinator, const void* bytes, size_t byte_count,
                    int32_t* warning_count, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (!call.given("bytes", bytes)) {
            return;
        }
        auto warnings =
            coordinator->core.load({static_cast<const std::uint8_t*>(bytes), byte_count});
        if (!warnings) {
            call.fail(ALM_ERROR_DATA, warnings.problems().front());
            return;
        }
        coordinator->keepWarnings(std::move(*warnings), warning_count);
    });
}

const char* alm_get_load_warning(const alm_coordinator* coordinator, int32_t index) {
    const bool exists =
        coordinator && static_cast<std::size_t>(index) < coordinator->loadWarnings.size();
    return exists ? coordinator->loadWarnings[index].c_str() : nullptr;
}

alm_status alm_swap_pack(alm_coordinator* coordinator, const alm_pack* pack, int32_t* warning_count,
                         alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (!call.given("pack", pack)) {
            return;
        }
        Coordinator next(pack->catalog->pack, {.room = coordinator->room});
        Vector<String> dropped = carryAddedRegions(*coordinator, next);
        auto warnings = next.succeed(coordinator->core);
        if (!warnings) {
            call.fail(ALM_ERROR_DATA, warnings.problems().front());
            return;
        }
        for (String& warning : dropped) {
            warnings->push_back(std::move(warning));
        }
        // A designer who drags a curve must see the game follow, and not fade.
        if (coordinator->link) {
            next.findObserver(ALM_FIRST_OBSERVER)->sight().snap();
        }
        coordinator->core = std::move(next);
        coordinator->catalog = pack->catalog;
        *coordinator->shared = {pack->catalog, coordinator->core.world()};
        coordinator->keepWarnings(std::move(*warnings), warning_count);
    });
}

} // extern "C"

} // namespace almanac::c_api
