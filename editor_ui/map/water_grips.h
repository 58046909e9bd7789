#pragma once

#include "editor_ui/map/layer.h"
#include "editor_ui/map/water_painter.h"

/// How water is taken hold of. Whirlpools are given in map space.
namespace almanac::editor::maps {

/// The designer's own points of a shore or a river, in level coordinates.
std::vector<Vec2> ownPoints(const doc::WaterBody& body);

/// Moves it, held at a point in map space. What snaps is its nearest point, or its middle.
Grip bodyGrip(const Sheet& sheet, const DrawnWater& water, Vec2 heldAt);
Grip bodyGrip(const Whirlpool& whirlpool);

/// Pressing a river's point or its width makes it the chosen one.
std::vector<Grip> waterGrips(const Sheet& sheet, const DrawnWater& water,
                             const std::shared_ptr<std::size_t>& chosen);
Grip radiusGrip(const Sheet& sheet, const Whirlpool& whirlpool);

/// From a river's point to its grips, which show its width, its height and its speed.
void paintRiverGuides(QPainter& painter, const Sheet& sheet, const DrawnWater& water,
                      std::size_t chosen);
QString heightText(const Sheet& sheet, double height);
QString speedText(const Sheet& sheet, double metresPerSecond);

} // namespace almanac::editor::maps
