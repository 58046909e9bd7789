#include "runtime/regions/region_set.h"

#include "runtime/base/inlining.h"

#include <algorithm>
#include <utility>

namespace almanac {

namespace {

/// Puts a region in its place in a cover, by the order that `liesBeneath` gives their indices.
template <class Order> void insertPart(const Covering& part, Cover& cover, Order liesBeneath) {
    cover.push_back(part);
    for (auto at = cover.end() - 1; at != cover.begin() && liesBeneath(part.region, at[-1].region);
         --at) {
        std::swap(at[0], at[-1]);
    }
}

} // namespace

ALMANAC_SET_UP PlacedRegions::PlacedRegions(const std::vector<Region>& regions) : regions(regions) {
    volumes.reserve(regions.size());
    for (const Region& region : regions) {
        const auto id = static_cast<std::uint32_t>(volumes.size());
        index.add(id, volumes.emplace_back(region.shape, region.blendMetres));
        climates.push_back(region.climate);
    }
    index.build();
}

ALMANAC_SET_UP RegionSet::RegionSet(const PlacedRegions& authored) : m_authored(&authored) {
    m_enabled.reserve(authored.regions.size());
    for (const Region& region : authored.regions) {
        m_enabled.push_back(region.enabled ? 1 : 0);
    }
}

ALMANAC_INLINE_ALL void RegionSet::cover(Vec3 position, Cover& out) {
    const PlacedRegions& authored = *m_authored;
    const auto include = [&](std::uint32_t region, double weight) {
        if (weight > 0 && enabled(region)) {
            insertPart({region, authored.climates[region], weight}, out, std::less());
        }
    };
    out.clear();
    for (const std::uint32_t region : authored.index.unbound()) {
        include(region, 1);
    }
    authored.index.visitBounded(fromAbove(position), [&](std::uint32_t region) {
        include(region, authored.volumes[region].weight(position));
    });
    if (!m_added.empty()) {
        coverAdded(position, out);
    }
}

ALMANAC_NOT_INLINE void RegionSet::coverAdded(Vec3 position, Cover& out) {
    indexAdded();
    const auto include = [&](std::uint32_t region) {
        const double weight = volume(region).weight(position);
        if (weight > 0 && enabled(region)) {
            insertPart({region, find(region)->climate, weight}, out,
                       [this](std::uint32_t a, std::uint32_t b) { return liesBeneath(a, b); });
        }
    };
    std::ranges::for_each(m_addedIndex.unbound(), include);
    m_addedIndex.visitBounded(fromAbove(position), include);
}

void RegionSet::coverOpenAir(Cover& out) {
    cover({}, out);
    const auto bounded = [this](const Covering& part) { return !volume(part.region).unbound(); };
    if (!std::ranges::all_of(out, bounded)) {
        std::erase_if(out, bounded);
    }
}

void RegionSet::setEnabled(std::size_t region, bool enabled) {
    m_enabled[region] = enabled ? 1 : 0;
    ++m_version;
}

bool RegionSet::liesBeneath(std::uint32_t a, std::uint32_t b) const {
    if (std::max(a, b) < authoredCount()) {
        return a < b;
    }
    return std::pair(stackingOrder(*find(a)), a) < std::pair(stackingOrder(*find(b)), b);
}

const Region* RegionSet::find(std::size_t region) const {
    if (region < authoredCount()) {
        return &m_authored->regions[region];
    }
    const std::size_t slot = region - authoredCount();
    return slot < m_added.size() && m_added[slot] ? &m_added[slot]->region : nullptr;
}

std::optional<std::size_t> RegionSet::findAdded(std::string_view id) const {
    for (std::size_t slot = 0; slot < m_added.size(); ++slot) {
        if (m_added[slot] && m_added[slot]->region.id == id) {
            return authoredCount() + slot;
        }
    }
    return std::nullopt;
}

const Volume& RegionSet::volume(std::size_t region) const {
    return region < authoredCount() ? m_authored->volumes[region]
                                    : m_added[region - authoredCount()]->volume;
}

ALMANAC_SET_UP std::size_t RegionSet::add(Region region) {
    const auto free = std::ranges::find_if(m_added, [](const auto& added) { return !added; });
    const auto slot = static_cast<std::size_t>(free - m_added.begin());
    m_added.resize(std::max(m_added.size(), slot + 1));
    m_enabled.resize(authoredCount() + m_added.size());
    setEnabled(authoredCount() + slot, region.enabled);
    Volume volume(region.shape, region.blendMetres);
    m_added[slot] = Added{std::move(region), std::move(volume)};
    m_indexStale = true;
    return authoredCount() + slot;
}

void RegionSet::remove(std::size_t region) {
    m_added[region - authoredCount()].reset();
    m_indexStale = true;
    ++m_version;
}

// A level adds its regions together, so the index is built once, at the next query.
void RegionSet::indexAdded() {
    if (!m_indexStale) {
        return;
    }
    m_addedIndex.clear();
    for (std::size_t slot = 0; slot < m_added.size(); ++slot) {
        if (m_added[slot]) {
            m_addedIndex.add(static_cast<std::uint32_t>(authoredCount() + slot),
                             m_added[slot]->volume);
        }
    }
    m_addedIndex.build();
    m_indexStale = false;
}

} // namespace almanac
