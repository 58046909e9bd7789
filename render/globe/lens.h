#pragma once

#include "render/globe/globe_look.h"
#include "render/overlay/lines.h"
#include "runtime/sky/sky.h"

namespace almanac::render {

/// The point of the unit sphere; see pointOnGlobe().
vec3 toGlm(GlobePoint point);

/// How a camera sees the planet, which is the unit sphere, in a rectangle.
struct Lens {
    Lens(const GlobeCamera& camera, QSizeF size);

    /// None on the far side.
    std::optional<QPointF> place(GlobePoint point) const;
    /// None beside the planet.
    std::optional<GlobePoint> pointAt(QPointF place) const;
    /// The parts of lines on the sphere that are on the near side.
    Strokes strokes(Lines lines) const;
    /// In the middle of the picture.
    double degreesPerPixel() const;

    View view;
};

} // namespace almanac::render
