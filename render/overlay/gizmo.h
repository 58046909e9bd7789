#pragma once

#include "render/overlay/ink.h"
#include "runtime/model/space.h"

namespace almanac::render {

/// The handles that move a thing: an arrow along each of the engine's axes, in the usual colours,
/// and a disc that moves it on the level. It keeps its size on the screen.
class Gizmo {
public:
    /// An axis from 0 to 2, or this.
    static constexpr int levelHandle = 3;
    static constexpr double arrowPixels = 84;

    /// For a position that is in front of the camera.
    Gizmo(const View& view, vec3 position, const Space& space, bool movesUp);

    std::optional<int> handleAt(QPointF point) const;
    /// The move that keeps a handle under a pointer which has gone from one point to another.
    /// Nothing where the pointer has left what the handle can reach, such as for the sky.
    std::optional<vec3> offset(int handle, QPointF from, QPointF to) const;
    void paint(Ink& ink, std::optional<int> active) const;

private:
    std::optional<vec3> reach(int handle, QPointF point) const;

    View m_view;
    vec3 m_position;
    QPointF m_center;
    std::array<vec3, 3> m_axes{};
    std::array<std::optional<QLineF>, 3> m_arrows; ///< None for one that points at the eye.
};

} // namespace almanac::render
