#include "runtime/regions/region_index.h"

#include "runtime/base/ranges.h"

#include <algorithm>

namespace almanac {

void RegionIndex::add(std::uint32_t id, const Volume& volume) {
    if (volume.unbound()) {
        m_unbound.push_back(id);
    } else {
        m_leaves.push_back({volume.bounds(), id});
    }
}

void RegionIndex::build() {
    m_nodes.clear();
    if (!m_leaves.empty()) {
        m_nodes.reserve(2 * m_leaves.size());
        addSubtree(m_leaves);
    }
    m_leaves = {};
}

void RegionIndex::clear() {
    m_unbound.clear();
    m_nodes.clear();
}

void RegionIndex::addSubtree(std::span<Node> leaves) {
    Node root = leaves.front();
    for (const Node& leaf : leaves) {
        root.bounds = root.bounds.united(leaf.bounds);
    }
    root.skip = static_cast<std::uint32_t>(m_nodes.size() + 2 * leaves.size() - 1);
    m_nodes.push_back(root);
    if (leaves.size() == 1) {
        return;
    }

    const Vec2 size = root.bounds.high - root.bounds.low;
    const auto axis = size.x > size.z ? &Vec2::x : &Vec2::z;
    const std::size_t half = leaves.size() / 2;
    std::nth_element(leaves.begin(), leaves.begin() + static_cast<std::ptrdiff_t>(half),
                     leaves.end(), ranges::by([axis](const Node& leaf) {
                         return leaf.bounds.low.*axis + leaf.bounds.high.*axis;
                     }));
    addSubtree(leaves.first(half));
    addSubtree(leaves.subspan(half));
}

} // namespace almanac
