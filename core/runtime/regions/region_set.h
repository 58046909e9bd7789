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
using Cover = Vector<Covering>;

/// A model's regions, ready for queries. Immutable.
struct PlacedRegions {
    explicit PlacedRegions(const Vector<Region>& regions);

    const Vector<Region>& regions;
    Vector<Volume> volumes;
    Vector<std::uint32_t> climates;
    RegionIndex index;
};

/// Where the game has moved a region: the place of its pivot, and how it has turned from the way
/// that it was made, as a Box turns.
struct Pose {
    Vec3 position;
    double yaw = 0;
    double pitch = 0;
    double roll = 0;

    bool operator==(const Pose&) const = default;
};

/// The regions of one world: a pack's, which must outlive it, and those that the game has added.
/// Any number of threads may read it at once.
class RegionSet {
public:
    explicit RegionSet(const PlacedRegions& authored);

    void cover(Vec3 position, Cover& out) const;
    /// The unbound regions or, where there are none, those at the site.
    void coverOpenAir(Cover& out) const;
    /// Calls visit(region) for each enabled one that has bounds and may reach into an area.
    template <class Visit> void visitNear(const Bounds& area, Visit visit) const {
        const auto ifIndexed = [&](std::uint32_t region) {
            if (m_flags[region] == Enabled) {
                visit(region);
            }
        };
        m_authored->index.visitBounded(area, ifIndexed);
        m_addedIndex.visitBounded(area, ifIndexed);
        for (const Loose& loose : m_loose) {
            if (loose.bounds.overlaps(area) && enabled(loose.region)) {
                visit(loose.region);
            }
        }
    }

    std::size_t authoredCount() const { return m_authored->regions.size(); }
    /// Null for an index that is free or out of range.
    const Region* find(std::size_t region) const;
    std::optional<std::size_t> findAdded(std::string_view id) const;
    /// Rises with each change.
    std::uint64_t version() const { return m_version; }

    // These are for regions that exist, and go by where each is now.
    bool enabled(std::size_t region) const { return (m_flags[region] & Enabled) != 0; }
    bool unbound(std::size_t region) const { return volume(region).unbound(); }
    double weight(std::size_t region, Vec3 position) const;
    Bounds bounds(std::size_t region) const;
    Vec3 insidePoint(std::size_t region) const;
    std::optional<Pose> pose(std::size_t region) const;
    void setEnabled(std::size_t region, bool enabled);
    /// For one that has a shape. None puts it back.
    void setPose(std::size_t region, const std::optional<Pose>& pose);

    std::size_t add(Region region);
    void remove(std::size_t region);
    /// Makes queries quick again after many regions were added.
    void tidy();

private:
    enum Flag : std::uint8_t { Enabled = 1, IsLoose = 2 };

    struct Added {
        Region region;
        Volume volume;
    };

    /// A region that the indices do not answer for, as it has moved or is new.
    struct Loose {
        std::uint32_t region = 0;
        Bounds bounds;
        std::optional<Pose> pose{};
        Vec3 pivot{};
        std::array<Vec3, 3> axes{};

        Vec3 toRest(Vec3 position) const;
        Vec3 fromRest(Vec3 position) const;
    };

    const Volume& volume(std::size_t region) const;
    const Loose* findLoose(std::size_t region) const;
    Loose& loosen(std::size_t region);
    void index();
    bool liesBeneath(std::uint32_t a, std::uint32_t b) const;

    const PlacedRegions* m_authored;
    Vector<std::uint8_t> m_flags;
    Vector<std::optional<Added>> m_added;
    Vector<std::uint32_t> m_addedUnbound;
    RegionIndex m_addedIndex;
    Vector<Loose> m_loose; ///< By region.
    std::size_t m_addedSinceIndex = 0;
    std::uint64_t m_version = 0;
};

} // namespace almanac
