#pragma once

#include "runtime/base/vec.h"

#include <QStringList>

namespace almanac::render {

/// Takes a level from glTF's coordinates to map space: it is scaled, turned and then moved.
struct LevelPlacement {
    Vec3 origin{};
    double turnDegrees = 0; ///< Clockwise, seen from above.
    double scale = 1;

    bool operator==(const LevelPlacement&) const = default;
};

/// The designer's own glTF level. With no file, the built-in landscape is shown.
struct Level {
    QString file;
    QStringList noShelter; ///< Names of nodes that keep no rain off.
    QStringList movable;   ///< Names of nodes that get wet but take no puddles or flow.
    LevelPlacement placement{};

    bool operator==(const Level&) const = default;
};

} // namespace almanac::render
