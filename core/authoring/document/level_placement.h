#pragma once

#include "authoring/document/document.h"

namespace almanac::doc {

/// Takes a level from glTF's coordinates to map space: it is scaled, turned and then moved. Both
/// are right-handed with +Y up, so it is never mirrored or tilted.
struct LevelPlacement {
    Vec3 origin{};
    double turnDegrees = 0; ///< Clockwise, seen from above.
    double scale = 1;
};

/// Undoes what the exporter did to the engine's coordinates, and then maps those as the regions'
/// are mapped. For a usable space.
LevelPlacement levelPlacement(const Preview& preview, const Space& space);

/// The exporter of the engine that has this up axis and handedness. Any but Unreal's and Unity's
/// counts as Gltf.
Preview::LevelAxes exporterFor(const Space& space);

} // namespace almanac::doc
