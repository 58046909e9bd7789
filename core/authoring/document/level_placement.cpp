#include "authoring/document/level_placement.h"

#include "runtime/base/math.h"

namespace almanac::doc {

namespace {

using LevelAxes = Preview::LevelAxes;

struct LevelExporter {
    LevelAxes axes;
    Space written; ///< Its toMap() gives what the exporter writes for a position in the engine.
    Space usual;   ///< The engine's own, for a project that is in another engine's axes.
};

constexpr std::array levelExporters{
    // FGLTFCoreUtilities::ConvertPosition writes (X, Z, Y), times 0.01.
    LevelExporter{LevelAxes::Unreal,
                  {0.01, Axis::PlusZ, Axis::MinusY, Axis::PlusX, {}},
                  {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {}}},
    // glTFast and UnityGLTF write (-X, Y, Z).
    LevelExporter{LevelAxes::Unity,
                  {1, Axis::PlusY, Axis::MinusZ, Axis::MinusX, {}},
                  {1, Axis::PlusY, Axis::PlusZ, Axis::PlusX, {}}},
    // Godot writes (X, Y, Z), and Blender (X, Z, -Y).
    LevelExporter{LevelAxes::Gltf, {}, {}},
    LevelExporter{LevelAxes::Gltf, {1, Axis::PlusZ, Axis::PlusY, Axis::PlusX, {}}, {}},
};

bool isRightHanded(const Space& space) {
    const Vec3 east = space.directionToEngine({1, 0, 0});
    const Vec3 north = space.directionToEngine({0, 0, -1});
    const Vec3 cross{east.y * north.z - east.z * north.y, east.z * north.x - east.x * north.z,
                     east.x * north.y - east.y * north.x};
    return dot(cross, space.directionToEngine({0, 1, 0})) > 0;
}

bool isOfEngine(const Space& space, const LevelExporter& exporter) {
    return space.up == exporter.written.up &&
           isRightHanded(space) == isRightHanded(exporter.written);
}

LevelPlacement undoExport(const Space& written, const Space& engine) {
    const Vec3 ahead = engine.directionToMap(written.directionToEngine({0, 0, -1}));
    // Nobody means Unreal's centimetres to become metres: such a project and its level agree.
    const double scale =
        engine.metresPerUnit == 1 ? 1 : engine.metresPerUnit / written.metresPerUnit;
    return {.turnDegrees = std::round(math::atan2(ahead.x, -ahead.z)), .scale = scale};
}

LevelPlacement exportedPlacement(LevelAxes axes, const Space& space) {
    for (const LevelExporter& exporter : levelExporters) {
        const bool fits = isOfEngine(space, exporter);
        if (axes == LevelAxes::Automatic ? fits
                                         : axes == exporter.axes && axes != LevelAxes::Gltf) {
            return undoExport(exporter.written, fits ? space : exporter.usual);
        }
    }
    return {};
}

} // namespace

LevelPlacement levelPlacement(const Preview& preview, const Space& space) {
    LevelPlacement placement = exportedPlacement(preview.levelAxes, space);
    placement.turnDegrees += preview.levelTurn;
    placement.origin = space.toMap(preview.levelShift);
    return placement;
}

Preview::LevelAxes exporterFor(const Space& space) {
    for (const LevelExporter& exporter : levelExporters) {
        if (isOfEngine(space, exporter)) {
            return exporter.axes;
        }
    }
    return LevelAxes::Gltf;
}

} // namespace almanac::doc
