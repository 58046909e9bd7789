#pragma once

#include "editor_ui/map/layer.h"

namespace almanac::editor::maps {

/// The grip that moves the last of the selections, made to move the others as far.
Grip movingAll(Grip body, const Selections& selections);

} // namespace almanac::editor::maps
