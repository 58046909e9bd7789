#include "runtime/regions/region_set.h"

#include "runtime/base/ranges.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace almanac {

namespace {

constexpr std::size_t fewRegions = 32;

} // namespace

PlacedRegions::PlacedRegions(const Vector<Region>& regions) : regions(regions) {
    volumes.reserve(regions.size());
    for (const Region& region : regions) {
        const auto id = static_cast<std::uint32_t>(volumes.size());
        index.add(id, volumes.emplace_back(region.shape, region.blendMetres));
        climates.push_back(region.climate);
    }
    index.build();
}

Vec3 RegionSet::Loose::toRest(Vec3 position) const {
    if (!pose) {
        return position;
    }
    const Vec3 offset = position - pose->position;
    return pivot + Vec3{dot(offset, axes[0]), dot(offset, axes[1]), dot(offset, axes[2])};
}

Vec3 RegionSet::Loose::fromRest(Vec3 position) const {
    const auto [x, y, z] = position - pivot;
    return pose ? pose->position + axes[0] * x + axes[1] * y + axes[2] * z : position;
}

RegionSet::RegionSet(const PlacedRegions& authored) : m_authored(&authored) {
    m_flags.reserve(authored.regions.size());
    for (const Region& region : authored.regions) {
        m_flags.push_back(region.enabled ? Enabled : 0);
    }
}

void RegionSet::cover(Vec3 position, Cover& out) const {
    const auto include = [&](std::uint32_t region, double share) {
        if (share <= 0) {
            return;
        }
        const Covering part{
            region, region < authoredCount() ? m_authored->climates[region] : find(region)->climate,
            share};
        auto at = out.insert(out.end(), part);
        for (; at != out.begin() && liesBeneath(region, at[-1].region); --at) {
            at[0] = at[-1];
        }
        *at = part;
    };
    out.clear();
    for (const auto* everywhere : {&m_authored->index.unbound(), &m_addedUnbound}) {
        for (const std::uint32_t region : *everywhere) {
            include(region, enabled(region) ? 1 : 0);
        }
    }
    visitNear({fromAbove(position), fromAbove(position)},
              [&](std::uint32_t region) { include(region, weight(region, position)); });
}

void RegionSet::coverOpenAir(Cover& out) const {
    cover({}, out);
    const auto bounded = [this](const Covering& part) { return !unbound(part.region); };
    if (!ranges::all_of(out, bounded)) {
        std::erase_if(out, bounded);
    }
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

const RegionSet::Loose* RegionSet::findLoose(std::size_t region) const {
    if ((m_flags[region] & IsLoose) == 0) {
        return nullptr;
    }
    return &*ranges::lower_bound(m_loose, region, {}, &Loose::region);
}

double RegionSet::weight(std::size_t region, Vec3 position) const {
    const Loose* loose = findLoose(region);
    return volume(region).weight(loose != nullptr ? loose->toRest(position) : position);
}

Bounds RegionSet::bounds(std::size_t region) const {
    const Loose* loose = findLoose(region);
    return loose != nullptr ? loose->bounds : volume(region).bounds();
}

Vec3 RegionSet::insidePoint(std::size_t region) const {
    const Loose* loose = findLoose(region);
    const Vec3 point = volume(region).insidePoint();
    return loose != nullptr ? loose->fromRest(point) : point;
}

std::optional<Pose> RegionSet::pose(std::size_t region) const {
    const Loose* loose = findLoose(region);
    return loose != nullptr ? loose->pose : std::nullopt;
}

void RegionSet::setEnabled(std::size_t region, bool enabled) {
    m_flags[region] = (m_flags[region] & IsLoose) | (enabled ? Enabled : 0);
    ++m_version;
}

RegionSet::Loose& RegionSet::loosen(std::size_t region) {
    auto at = ranges::lower_bound(m_loose, region, {}, &Loose::region);
    if ((m_flags[region] & IsLoose) == 0) {
        m_flags[region] |= IsLoose;
        at = m_loose.insert(at, {static_cast<std::uint32_t>(region), volume(region).bounds()});
    }
    return *at;
}

void RegionSet::setPose(std::size_t region, const std::optional<Pose>& pose) {
    if (pose == this->pose(region)) {
        return;
    }
    Loose& loose = loosen(region);
    loose.pose = pose;
    loose.bounds = volume(region).bounds();
    ++m_version;
    if (!pose) {
        return;
    }
    loose.pivot = volume(region).pivot();
    loose.axes = boxAxes({.yaw = pose->yaw, .pitch = pose->pitch, .roll = pose->roll});
    const Vec2 half = (loose.bounds.high - loose.bounds.low) * 0.5;
    const Vec3 up = loose.axes[1];
    const double reach = std::sqrt(dot(half, half)) +
                         volume(region).halfHeight() * std::sqrt(up.x * up.x + up.z * up.z);
    loose.bounds = Bounds{fromAbove(pose->position), fromAbove(pose->position)}.grown(reach);
}

std::size_t RegionSet::add(Region region) {
    const auto free = ranges::find_if(m_added, [](const auto& added) { return !added; });
    const auto slot = static_cast<std::size_t>(free - m_added.begin());
    const std::size_t added = authoredCount() + slot;
    m_added.resize(std::max(m_added.size(), slot + 1));
    m_flags.resize(authoredCount() + m_added.size());
    setEnabled(added, region.enabled);
    Volume volume(region.shape, region.blendMetres);
    m_added[slot] = Added{std::move(region), std::move(volume)};
    if (unbound(added)) {
        m_addedUnbound.push_back(static_cast<std::uint32_t>(added));
        index();
        return added;
    }
    loosen(added);
    if (++m_addedSinceIndex > fewRegions + m_added.size() / 4) {
        index();
    }
    return added;
}

void RegionSet::remove(std::size_t region) {
    m_added[region - authoredCount()].reset();
    m_flags[region] = 0;
    std::erase(m_addedUnbound, region);
    std::erase_if(m_loose, [=](const Loose& loose) { return loose.region == region; });
    ++m_version;
}

void RegionSet::tidy() {
    if (m_addedSinceIndex > fewRegions) {
        index();
    }
}

void RegionSet::index() {
    std::erase_if(m_loose, [this](const Loose& loose) {
        m_flags[loose.region] &= loose.pose ? Enabled | IsLoose : Enabled;
        return !loose.pose;
    });
    m_addedIndex.clear();
    for (std::size_t slot = 0; slot < m_added.size(); ++slot) {
        if (m_added[slot] && !m_added[slot]->volume.unbound()) {
            m_addedIndex.add(static_cast<std::uint32_t>(authoredCount() + slot),
                             m_added[slot]->volume);
        }
    }
    m_addedIndex.build();
    m_addedSinceIndex = 0;
}

} // namespace almanac
