#pragma once

#include "runtime/regions/volume.h"

#include <cstdint>
#include <span>

namespace almanac {

/// Finds the volumes near a point, in time logarithmic in their number: a hierarchy of bounding
/// rectangles, halved at the median.
class RegionIndex {
public:
    void add(std::uint32_t id, const Volume& volume);
    /// Call after the last add().
    void build();
    void clear();

    const Vector<std::uint32_t>& unbound() const { return m_unbound; }

    /// Calls visit(id) for each bounded volume whose bounds overlap an area.
    template <class Visit> void visitBounded(const Bounds& area, Visit visit) const {
        for (std::size_t index = 0; index < m_nodes.size();) {
            const Node& node = m_nodes[index];
            if (!node.bounds.overlaps(area)) {
                index = node.skip;
                continue;
            }
            if (node.skip == ++index) {
                visit(node.id);
            }
        }
    }

private:
    /// Nodes lie in depth-first order, so that a search needs no stack.
    struct Node {
        Bounds bounds;
        std::uint32_t id = 0;   ///< Of a leaf.
        std::uint32_t skip = 0; ///< The first node after this one's subtree.
    };

    void addSubtree(std::span<Node> leaves);

    Vector<std::uint32_t> m_unbound;
    Vector<Node> m_leaves;
    Vector<Node> m_nodes;
};

} // namespace almanac
