#pragma once

namespace almanac::render {

/// In pixels, of the largest picture that this machine's 3D can draw in one piece.
int largestTextureSide();

} // namespace almanac::render
