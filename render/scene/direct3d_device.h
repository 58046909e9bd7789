#pragma once

namespace almanac::render {

/// Whether an ID3D11Device is Windows' own software renderer, as in a virtual machine. False for
/// null, and on other systems.
bool isSoftwareDirect3d(void* device);

} // namespace almanac::render
