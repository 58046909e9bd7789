#pragma once

#include "runtime/base/heap.h"
#include "runtime/base/vec.h"

#include <algorithm>
#include <span>

namespace almanac {

/// The straight pieces of a line, in a binary tree of boxes. Neighbours along a line lie near each
/// other, so the tree needs no sorting.
class LineTree {
public:
    struct Bounds {
        Vec2 low{1e30, 1e30};
        Vec2 high{-1e30, -1e30};

        double squaredDistance(Vec2 point) const {
            const Vec2 gap{std::max({low.x - point.x, point.x - high.x, 0.0}),
                           std::max({low.z - point.z, point.z - high.z, 0.0})};
            return dot(gap, gap);
        }
    };

    /// Piece i runs from point i to the next, so a closed line ends with its first point again.
    explicit LineTree(Vector<Vec2> points);

    const Bounds& bounds() const { return m_nodes[1]; }

    /// Calls `visit(piece)`, in order, for those in boxes that `enter(bounds)` accepts.
    template <class Enter, class Visit> void walk(Enter enter, Visit visit) const {
        std::size_t node = 1;
        while (node != 0) {
            if (enter(m_nodes[node])) {
                if (node < m_leaves) {
                    node *= 2;
                    continue;
                }
                const std::size_t first = (node - m_leaves) * leafPieces;
                for (std::size_t piece = first;
                     piece < first + leafPieces && piece + 1 < m_points.size(); ++piece) {
                    visit(piece);
                }
            }
            while (node % 2 == 1) {
                node /= 2;
            }
            node += node == 0 ? 0 : 1;
        }
    }

    /// A point's place against one piece.
    struct Foot {
        double along; ///< 0 at its start and 1 at its end; beyond them too.
        Vec2 away;    ///< From the piece's nearest point.
    };
    Foot foot(std::size_t piece, Vec2 point) const;

    /// From the line's nearest point to this one. If that is beyond `reach`, some vector so long.
    Vec2 awayFromLine(Vec2 point, double reach) const;
    /// For a closed line.
    bool encloses(Vec2 point) const;

private:
    static constexpr std::size_t leafPieces = 4;

    Vector<Vec2> m_points;
    std::size_t m_leaves = 1;
    Vector<Bounds> m_nodes; ///< The root is 1, and the children of n are 2n and 2n + 1.
};

} // namespace almanac
