#pragma once

#include <cmath>

namespace almanac::render {

/// One axis of a grid that is fine at its middle and coarse at its edges.
struct WarpedGrid {
    int points; ///< Odd, so that one lies in the middle.
    float
        coreMetres; ///< Within about this the spacing is even; beyond, it grows with the distance.
    float reachMetres;

    float stretch() const { return std::asinh(reachMetres / coreMetres); }
    float metres(int point) const {
        return coreMetres * std::sinh(stretch() * (2.F * point / (points - 1) - 1));
    }
    float point(float metres) const {
        return (std::asinh(metres / coreMetres) / stretch() + 1) / 2 * (points - 1);
    }
    /// A texture of the grid is read at 0.5 + asinh(metres / coreMetres) times this.
    float textureScale() const { return (points - 1) / (2 * stretch() * points); }
};

} // namespace almanac::render
