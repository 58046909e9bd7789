#pragma once

#include "almanac/almanac.h"
#include "runtime/coordinator/coordinator.h"

namespace almanac::c_api {

/// A pack, with what the C API works out from it once. Immutable.
struct Catalog {
    explicit Catalog(PackPtr loaded);

    const Model& model() const { return pack->model(); }
    const std::vector<Season>& seasonsAt(const Place& place) const {
        return place.latitude < 0 ? southernSeasons : northernSeasons;
    }

    PackPtr pack;
    std::vector<bool> needsGround; ///< By channel.
    std::vector<std::string> monthNames;
    std::vector<Season> northernSeasons;
    std::vector<Season> southernSeasons;
};

struct AddedRegion {
    std::uint16_t generation = 0; ///< Counts the regions that have had its slot, from 1.
    std::string like;             ///< The pack's region whose climate it has.
};

} // namespace almanac::c_api

struct alm_pack {
    std::shared_ptr<const almanac::c_api::Catalog> catalog;
};

struct alm_coordinator {
    const almanac::Model& model() const { return catalog->model(); }
    const almanac::Calendar& calendar() const { return catalog->pack->calendar(); }
    const almanac::Space& space() const { return model().space; }

    /// The unit vector toward a bearing, in the engine's axes.
    alm_vec3 direction(almanac::Bearing bearing) const;
    alm_vec3 enginePosition(almanac::Vec3 mapPosition) const;
    alm_region regionHandle(std::size_t index) const;
    /// Also logs and counts them.
    void keepWarnings(std::vector<std::string> warnings, std::int32_t* count);

    std::shared_ptr<const almanac::c_api::Catalog> catalog;
    almanac::Coordinator core;

    std::size_t groundCaches;
    bool flashesEnabled = true;
    std::vector<almanac::c_api::AddedRegion> addedRegions{}; ///< By slot.

    /// What the results' pointers point into.
    almanac::Sample observed{};
    almanac::Sample outdoors{};
    almanac::Sample sampled{};
    std::vector<almanac::Explanation> explanation{};
    std::vector<alm_vec3> outline{};
    std::vector<std::string> loadWarnings{};
};
