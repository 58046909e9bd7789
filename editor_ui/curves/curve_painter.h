#pragma once

#include "editor_ui/curves/curve_layout.h"
#include "editor_ui/curves/spread.h"

class QPainter;

namespace almanac::editor {

struct CurveScenery {
    const Spread& spread;
    std::vector<Ghost> ghosts;
    std::optional<double> present; ///< The playhead's x.
    std::optional<QPointF> pointer;
    bool dragging = false;
};

/// The axes and the spread, which stay as they are while keys are dragged.
void paintCurveBackdrop(QPainter& painter, const CurveLayout& layout, const Spread& spread);
void paintCurve(QPainter& painter, const CurveLayout& layout, const CurveScenery& scenery);

} // namespace almanac::editor
