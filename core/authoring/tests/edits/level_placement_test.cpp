#include "authoring/document/level_placement.h"
#include "authoring/edits/refit.h"
#include "testing/testing.h"

#include <rapidcheck.h>

#include <numbers>

namespace almanac::doc {

class LevelPlacementTest : public QObject {
    Q_OBJECT

    using Axes = Preview::LevelAxes;

    static constexpr Space unreal{0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {}};
    static constexpr Space unity{1, Axis::PlusY, Axis::PlusZ, Axis::PlusX, {}};
    static constexpr Space blender{1, Axis::PlusZ, Axis::PlusY, Axis::PlusX, {}};
    static constexpr Vec3 corner{3, 5, 7};

    static Vec3 onMap(Vec3 exported, const Preview& preview, const Space& space) {
        const auto [origin, degrees, scale] = levelPlacement(preview, space);
        const double sine = std::sin(degrees * std::numbers::pi / 180);
        const double cosine = std::cos(degrees * std::numbers::pi / 180);
        const auto [x, y, z] = exported * scale;
        return origin + Vec3{x * cosine - z * sine, y, x * sine + z * cosine};
    }

    static bool coincide(Vec3 a, Vec3 b) { return dot(a - b, a - b) < 1e-10; }

    static Vec3 anyPoint() {
        const auto number = [] { return *rc::gen::inRange(-9000, 9000) / 8.0; };
        return {number(), number(), number()};
    }

    /// The same engine, with its north along any of the four level axes, and any origin.
    static Space anyBearing(Space space) {
        for (int turn = *rc::gen::element(0, 1, 2, 3); turn > 0; --turn) {
            const auto south = static_cast<Axis>(static_cast<unsigned>(space.north) ^ 1U);
            space.north = std::exchange(space.east, south);
        }
        space.origin = anyPoint();
        return space;
    }

private slots:
    void whatAnEngineExportsLiesWhereItsRegionsDo() {
        QVERIFY(rc::check([] {
            const auto [x, y, z] = anyPoint();
            for (const auto& [engine, exported] : {std::pair(unreal, Vec3{x, z, y} * 0.01),
                                                   {unity, {-x, y, z}},
                                                   {Space(), {x, y, z}},
                                                   {blender, {x, z, -y}}}) {
                Space space = anyBearing(engine);
                space.metresPerUnit *= *rc::gen::element(1.0, 0.5, 2.54);
                RC_ASSERT(coincide(onMap(exported, {}, space), space.toMap({x, y, z})));
            }
        }));
    }

    void anotherEnginesLevelKeepsThatEnginesNorth() {
        QVERIFY(coincide(onMap({20, 1, 10}, {.levelAxes = Axes::Unreal}, unity), {10, 1, -20}));
        QVERIFY(coincide(onMap({-10, 1, 20}, {.levelAxes = Axes::Unity}, unreal), {10, 1, -20}));
        QVERIFY(coincide(onMap(corner, {.levelAxes = Axes::Gltf}, unreal), corner));
    }

    void unrealsAxesInMetresTakeALevelInMetres() {
        Space space = unreal;
        space.metresPerUnit = 1;
        QVERIFY(coincide(onMap({20, 1, 10}, {}, space), {10, 1, -20}));
    }

    void itTurnsClockwiseAndThenShifts() {
        // 20 m to the north comes to the east, and then goes 3 m north and 1 m up.
        const Preview preview{.levelTurn = 90, .levelShift = {300, 0, 100}};
        QVERIFY(coincide(onMap({20, 0, 0}, preview, unreal), {20, 1, -3}));
    }

    void itStaysOnTheMapWhenTheSpaceChanges() {
        QVERIFY(rc::check([] {
            const auto anyEngine = [] {
                constexpr Space sideways{1, Axis::MinusX, Axis::PlusY, Axis::PlusZ, {}};
                return anyBearing(*rc::gen::element(unreal, unity, blender, sideways, Space()));
            };
            Document document;
            document.space = anyEngine();
            document.preview = {.level = "town.glb",
                                .levelAxes = *rc::gen::element(Axes::Automatic, Axes::Gltf,
                                                               Axes::Unreal, Axes::Unity),
                                .levelTurn = *rc::gen::element(0.0, 33.5, -360.0),
                                .levelShift = anyPoint()};
            const Vec3 before = onMap(corner, document.preview, document.space);
            for (int change = 0; change < 3; ++change) {
                Space space = anyEngine();
                space.metresPerUnit = *rc::gen::element(space.metresPerUnit, 1.0, 0.01, 0.3048);
                changeSpace(document, space);
                RC_ASSERT(coincide(onMap(corner, document.preview, space), before));
                RC_ASSERT(std::abs(document.preview.levelTurn) <= 360);
            }
        }));
    }

    void anotherEngineNamesTheExporterAndComingBackForgetsIt() {
        Document document;
        document.space = unreal;
        document.preview.level = "town.glb";
        const Preview plain = document.preview;
        changeSpace(document, unity);
        QVERIFY(document.preview == (Preview{.level = "town.glb", .levelAxes = Axes::Unreal}));
        changeSpace(document, unreal);
        QVERIFY(document.preview == plain);
    }

    void choosingTheEngineFirstLeavesTheDefaults() {
        Document document;
        changeSpace(document, unreal);
        QVERIFY(document.preview == Preview());
    }
};

ALMANAC_TEST(LevelPlacementTest)

} // namespace almanac::doc

#include "level_placement_test.moc"
