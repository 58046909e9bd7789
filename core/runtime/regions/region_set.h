#pragma once

#include "runtime/model/model.h"
#include "runtime/regions/region_index.h"

namespace almanac {

/// A region that has some weight at a point.
struct Covering {
    std::uint32_t region = 0;
    std::uint32_t climate = 0;
    double weight = 1;

    bool operator==(const Covering&) const = default;
};

/// By stackingOrder().
using Cover = std::vector<Covering>;

/// A model's regions, ready for queries. Immutable.
struct PlacedRegions {
    explicit PlacedRegions(const std::vector<Region>& regions);

    const std::vector<Region>& regions;
    std::vector<Volume> volumes;
    std::vector<std::uint32_t> climates;
    RegionIndex index;
};

/// The regions of one world: a pack's, which must outlive it, and those that the game has added.
class RegionSet {
public:
    explicit RegionSet(const PlacedRegions& authored);

    void cover(Vec3 position, Cover& out);
    /// The unbound regions or, where there are none, those at the site.
    void coverOpenAir(Cover& out);

    std::size_t authoredCount() const { return m_authored->regions.size(); }
    /// Null for an index that is free or out of range.
    const Region* find(std::size_t region) const;
    std::optional<std::size_t> findAdded(std::string_view id) const;
    /// These three are for regions that exist.
    const Volume& volume(std::size_t region) const;
    bool enabled(std::size_t region) const { return m_enabled[region] != 0; }
    void setEnabled(std::size_t region, bool enabled);
    /// Rises with each change.
    std::uint64_t version() const { return m_version; }

    std::size_t add(Region region);
    void remove(std::size_t region);

private:
    struct Added {
        Region region;
        Volume volume;
    };

    void indexAdded();
    void coverAdded(Vec3 position, Cover& out);
    bool liesBeneath(std::uint32_t a, std::uint32_t b) const;

    const PlacedRegions* m_authored;
    std::vector<std::uint8_t> m_enabled;
    std::vector<std::optional<Added>> m_added;
    RegionIndex m_addedIndex;
    bool m_indexStale = false;
    std::uint64_t m_version = 0;
};

} // namespace almanac
