#include "runtime/model/shape.h"
#include "runtime/model/space.h"
#include "testing/testing.h"

using namespace almanac;

class SpaceTest : public QObject {
    Q_OBJECT

    static bool alike(Vec3 a, Vec3 b) { return dot(a - b, a - b) < 1e-18; }

    static constexpr Space unreal{0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {100, 200, 300}};

private slots:
    void unrealPositionsBecomeMetres() {
        QVERIFY(alike(unreal.toMap({1100, 2200, 3300}), {20, 30, -10}));
        QVERIFY(unreal.directionToEngine(mapDirection(90, 0, 0)) == (Vec3{0, 1, 0}));
        QVERIFY(unreal.join({1, 2}, 3) == (Vec3{1, 2, 3}));
    }

    void everyChoiceOfAxesGoesThereAndBack() {
        const Vec3 point{3, -5, 7};
        const std::vector<Shape> shapes{
            Unbound{}, Sphere{point, 4}, Box{point, {1, 2, 3}, 10, 20, 30},
            Polygon{{{0, 0}, {4, 0}, {0, 8}}, -2, 6}, Polygon{{{0, 0}, {4, 0}, {0, 8}}, 1}};
        for (int choice = 0; choice < 216; ++choice) {
            const int up = choice % 6;
            const int north = choice / 6 % 6;
            const int east = choice / 36;
            if (up / 2 == north / 2 || up / 2 == east / 2 || north / 2 == east / 2) {
                continue;
            }
            const Space space{0.25, Axis(up), Axis(north), Axis(east), {8, 16, 32}};
            QVERIFY(space.toEngine(space.toMap(point)) == point);
            QVERIFY(space.join(space.level(point), space.upCoordinate(point)) == point);
            for (const Shape& shape : shapes) {
                QVERIFY(toEngine(toMap(shape, space), space) == shape);
            }
        }
    }

    void shapesTakeTheEnginesAxes() {
        const auto box = std::get<Box>(toMap(Box{unreal.origin, {100, 200, 400}, 30}, unreal));
        QVERIFY(box == (Box{{}, {2, 4, 1}, 30}));
        const auto polygon = std::get<Polygon>(toMap(Polygon{{{200, 600}}, 500}, unreal));
        QVERIFY(polygon == (Polygon{{{4, -1}}, 2}));
    }

    void theNorthOffsetTurnsClockwise() {
        QVERIFY(mapDirection(0, 0, 0) == (Vec3{0, 0, -1}));
        QVERIFY(mapDirection(0, 0, 90) == (Vec3{1, 0, 0}));
        QVERIFY(alike(mapDirection(180, 30, 0), {0, 0.5, std::sqrt(0.75)}));
    }

    void boxesTurnAsDocumented() {
        QVERIFY(alike(boxAxes({.yaw = 90})[0], {0, 0, 1}));    // Its east side faces south.
        QVERIFY(alike(boxAxes({.pitch = 90})[2], {0, -1, 0})); // Its south side faces down.
        QVERIFY(alike(boxAxes({.roll = 90})[0], {0, -1, 0}));  // Its east side faces down.
        QVERIFY(alike(boxAxes({.yaw = 90, .pitch = 90, .roll = 90})[0], {1, 0, 0}));
    }
};

ALMANAC_TEST(SpaceTest)
#include "space_test.moc"
