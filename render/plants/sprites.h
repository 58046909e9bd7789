#pragma once

#include "render/stage/mesh.h"

namespace almanac::render {

/// The cells of the atlas, four to a row. A bare sprite follows its leafy one.
enum class Sprite : std::uint8_t {
    Leaves,
    Twigs,
    Broadleaf,
    BareBroadleaf,
    Needles,
    Conifer,
    Grass,
    Flowers,
};

/// Red and green are the normal's right and up, blue the brightness, and alpha the coverage.
Picture makeSprites();

} // namespace almanac::render
