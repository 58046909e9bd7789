#pragma once

#include "editor_ui/workspace/workspace.h"
#include "render/overlay/shape_extent.h"

namespace almanac::editor {

using render::centerOf;
using render::reachOf;

/// A shape of handy size around a point, in map space. `kind` counts through Shape's alternatives.
Shape startingShape(std::size_t kind, Vec3 center);

/// The enabled regions that weigh over a half at a point in map space, the uppermost first. Valid
/// until the next change.
std::vector<const doc::Region*> regionsAt(Workspace& workspace, Vec3 position);

/// The enabled regions that a region inherits from at its middle, the uppermost first. Beneath an
/// unbound region only unbound ones count. Valid until the next change.
std::vector<const doc::Region*> regionsBeneath(Workspace& workspace, const std::string& id);

} // namespace almanac::editor
