#include "runtime/regions/region_set.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace almanac {

PlacedRegions::PlacedRegions(const std::vector<Region>& regions) : regions(regions) {
    volumes.reserve(regions.size());
    for (const Region& region : regions) {
        const auto id = static_cast<std::uint32_t>(volumes.size());
        index.add(id, volumes.emplace_back(region.shape, region.blendMetres));
    }
    index.build();
}

RegionSet::RegionSet(const PlacedRegions& authored) : m_authored(&authored) {
    m_enabled.reserve(authored.regions.size());
    for (const Region& region : authored.regions) {
        m_enabled.push_back(region.enabled ? 1 : 0);
    }
}

void RegionSet::cover(Vec3 position, Cover& out) {
    indexAdded();
    out.clear();
    for (const RegionIndex* index : {&m_authored->index, &std::as_const(m_addedIndex)}) {
        for (const std::uint32_t region : index->unbound()) {
            include(region, 1, out);
        }
        index->visitBounded(fromAbove(position), [&](std::uint32_t region) {
            include(region, volume(region).weight(position), out);
        });
    }
}

void RegionSet::coverOpenAir(Cover& out) {
    cover({}, out);
    const auto bounded = [this](const Covering& part) { return !volume(part.region).unbound(); };
    if (!std::ranges::all_of(out, bounded)) {
        std::erase_if(out, bounded);
    }
}

void RegionSet::include(std::uint32_t region, double weight, Cover& out) const {
    if (weight <= 0 || !enabled(region)) {
        return;
    }
    out.push_back({region, find(region)->climate, weight});
    for (std::size_t at = out.size() - 1; at > 0 && liesBeneath(region, out[at - 1].region); --at) {
        std::swap(out[at], out[at - 1]);
    }
}

bool RegionSet::liesBeneath(std::uint32_t a, std::uint32_t b) const {
    if (std::max(a, b) < authoredCount()) {
        return a < b;
    }
    const Region& first = *find(a);
    const Region& second = *find(b);
    return std::tie(first.priority, first.id, a) < std::tie(second.priority, second.id, b);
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

std::size_t RegionSet::add(Region region) {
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
