#pragma once

#include "editor_ui/workspace/workspace.h"

/// Water that is valid and worth starting from. Points are level coordinates (see Space::join()).
namespace almanac::editor {

/// An ocean lies at height 0 and a lake at the probe's. A river widens on its way, and falls from
/// the water that it leaves to the water that it reaches, or else gently to the probe's height.
doc::WaterBody startingWater(const Workspace& workspace, WaterKind kind,
                             const std::vector<Vec2>& points);
/// The same, with points of its own around a place in map space.
doc::WaterBody startingWater(const Workspace& workspace, WaterKind kind, Vec3 around);

} // namespace almanac::editor
