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

    std::shared_ptr<const almanac::c_api::Catalog> catalog;
    almanac::Coordinator core;

    /// For each slot of an added region, how many regions have had it.
    std::vector<std::uint16_t> regionGenerations{};

    /// What the results' pointers point into.
    almanac::Sample observed{};
    almanac::Sample outdoors{};
    almanac::Sample sampled{};
    std::vector<almanac::Explanation> explanation{};
    std::vector<alm_vec3> outline{};
    std::vector<std::string> loadWarnings{};
};
