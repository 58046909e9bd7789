#pragma once

#include "render/stage/scenery.h"

namespace almanac::render {

/// Made on the first call, and shared.
std::shared_ptr<const Scenery> builtInStage();

} // namespace almanac::render
