#pragma once

#include "render/scene/graphics_api.h"

namespace almanac::render {

/// What draws 3D on this machine.
struct Backend {
    QString unavailableReason; ///< Empty if it works.
    bool isSoftware = false;
    GraphicsApi api{};
    QString fallbackNotice{}; ///< Why this is not the first choice, or empty if it is.
};

/// Found out on the first call, by trying each graphics API in turn. That call needs a
/// QApplication, and must come before any window of Qt Quick's.
const Backend& backend();

} // namespace almanac::render
