#pragma once

#include "render/level/level.h"
#include "render/stage/scenery.h"

#include <functional>

namespace almanac::render {

struct LoadedLevel {
    /// In glTF's coordinates. Null if it failed, and the message then says why. Otherwise any
    /// message is a warning.
    std::shared_ptr<const Scenery> scenery{};
    QString message{};
    vec3 low{0}; ///< The corners of the box that holds it.
    vec3 high{0};
};

/// Reads a .gltf or .glb, whatever it holds. Any thread may call it. It asks now and then whether
/// it is still wanted, and if not it gives an empty result.
LoadedLevel readLevel(const Level& level, const std::function<bool()>& isCancelled = {});

} // namespace almanac::render
