#pragma once

#include <QString>

namespace almanac::render {

/// What draws 3D on this machine.
struct Backend {
    QString unavailableReason; ///< Empty if it works.
    bool isSoftware = false;
};

/// Found out on the first call, which needs a QGuiApplication.
const Backend& backend();

} // namespace almanac::render
