#pragma once

#include "editor_ui/map/footprint.h"
#include "editor_ui/map/layer.h"

namespace almanac::editor::maps {

/// A shape of the project, in the engine's coordinates, and the way to it in an edited document.
struct HeldShape {
    QString name;
    const Shape& shape;
    const Footprint& footprint;
    std::function<Shape&(doc::Document&)> shapeIn;
};

/// Moves it, held at a point in map space. What snaps is its nearest corner, or its middle.
Grip bodyGrip(const HeldShape& held, Vec2 heldAt);

/// Grips to reshape and turn it. Its heights stay as they are.
std::vector<Grip> shapeGrips(const Sheet& sheet, const HeldShape& held);

} // namespace almanac::editor::maps
