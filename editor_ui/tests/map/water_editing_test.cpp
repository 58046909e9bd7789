#include "editor_ui/tests/map/map_fixture.h"
#include "runtime/pack/tables.h"
#include "testing/testing.h"

#include <QRandomGenerator>
#include <QSignalSpy>

namespace almanac::editor {

using namespace testing;

class WaterEditingTest : public QObject {
    Q_OBJECT

    static doc::Document dryWorld() { return mapWorld("'regions': [{'id': 'world'}]"); }

    static doc::Document wetWorld() {
        doc::Document document = dryWorld();
        document.water.bodies = {
            {.id = "tarn",
             .outline = {{-500, -300}, {-300, -300}, {-300, -100}, {-500, -100}},
             .level = 30},
            {.id = "beck",
             .kind = WaterKind::River,
             .course = {{{-200, 200}, 20, 10, 1}, {{100, 200}, 40, 6, 2}, {{400, 200}, 40, 0, 1}}}};
        document.water.whirlpools = {{"maw", {400, -200}, 100}};
        return document;
    }

    static const doc::WaterBody& body(const MapFixture& map, const char* id) {
        const doc::WaterBody* found = doc::findById(map.workspace.document().water.bodies, id);
        return found ? *found : throw std::runtime_error(std::string("No water ") + id);
    }

    /// As the game would find it.
    static WaterSpot spotAt(const MapFixture& map, Vec2 point) {
        return map.workspace.pack()->tables().waters.at(point);
    }

    static void draw(const MapFixture& map, Qt::Key tool, const std::vector<Vec2>& points) {
        map.key(tool);
        for (const Vec2 point : points) {
            map.clickAt(point.x, point.z);
        }
        map.key(Qt::Key_Return);
    }

    static bool looksWet(const MapFixture& map, Vec2 point) {
        const QRgb color = map.pixel(point.x, point.z);
        return qBlue(color) > qRed(color) + 40;
    }

private slots:
    void theGameAndTheMapAgreeOnWhatWasDrawn() {
        MapFixture map(dryWorld());
        draw(map, Qt::Key_T, {{440, -300}, {600, -300}, {600, -140}, {440, -140}});
        draw(map, Qt::Key_W, {{-503, -297}, {200, -300}, {200, 300}, {-500, 300}});
        draw(map, Qt::Key_E, {{-400, -100}, {-200, -100}, {-200, 100}, {-400, 100}});
        QCOMPARE(map.steps(), 3);
        QCOMPARE(body(map, "ocean").outline.front(), (Vec2{-500, -300}));
        QCOMPARE(map.workspace.selection(), (Selection{Selection::Kind::Water, "lake"}));
        for (const auto& [point, wet] : {std::pair(Vec2{510, 190}, true),
                                         {{530, -170}, false},
                                         {{-290, 50}, true},
                                         {{70, 150}, false}}) {
            QCOMPARE(spotAt(map, point).isWater(), wet);
            QCOMPARE(looksWet(map, point), wet);
        }

        draw(map, Qt::Key_W, {{-100, -100}, {100, -100}, {0, 100}});
        QCOMPARE(map.workspace.document().water.bodies.size(), 3U);
        QCOMPARE(body(map, "ocean").outline.size(), 3U);
    }

    void aRiverFallsFromTheLakeThatItLeaves() {
        MapFixture map(wetWorld());
        draw(map, Qt::Key_R, {{-303, -104}, {-100, -100}, {100, -100}});
        const std::vector<RiverPoint> course = body(map, "river").course;
        QCOMPARE(course, (std::vector<RiverPoint>{
                             {{-300, -100}, 5, 30}, {{-100, -100}, 8, 15}, {{100, -100}, 10, 0}}));
        QVERIFY(spotAt(map, {-100, -100}).flow.x > 0.5);
    }

    void aShoreIsMovedAndReshapedOnItsCurve() {
        MapFixture map(wetWorld());
        drag(map.view, map.at(-380, -180), map.at(-343, -180));
        drag(map.view, map.at(-260, -100), map.at(-200, -60));
        QCOMPARE(body(map, "tarn").outline,
                 (std::vector<Vec2>{{-460, -300}, {-260, -300}, {-200, -60}, {-460, -100}}));
        const Vec2 bulge = doc::closedSpline(body(map, "tarn").outline)[doc::splinePieces / 2];
        drag(map.view, map.at(bulge.x, bulge.z), map.at(-360, -400));
        QCOMPARE(body(map, "tarn").outline[1], (Vec2{-360, -400}));
        map.doubleClickAt(-460, -300);
        QCOMPARE(body(map, "tarn").outline.front(), (Vec2{-360, -400}));
        QCOMPARE(map.steps(), 4);
        map.key(Qt::Key_Delete);
        QVERIFY(!spotAt(map, {-360, -200}).isWater());
    }

    void aRiversPointHasItsWidthHeightAndSpeed() {
        MapFixture map(wetWorld());
        map.clickAt(-100, 200);
        drag(map.view, map.at(100, 248), map.at(100, 268));
        drag(map.view, map.at(100, 132), map.at(100, 92));
        drag(map.view, map.at(184, 200), map.at(220, 200));
        QCOMPARE(body(map, "beck").course[1], (RiverPoint{{100, 200}, 80, 8, 3.5}));
        QCOMPARE(spotAt(map, {100, 200}).level, 8);
        drag(map.view, map.at(-50, 200), map.at(-40, 300));
        QCOMPARE(body(map, "beck").course[1], (RiverPoint{{-40, 300}, 50, 9, 2.25}));
        QCOMPARE(map.steps(), 4);
    }

    void aWhirlpoolIsDrawnMovedAndResized() {
        MapFixture map(wetWorld());
        map.key(Qt::Key_H);
        drag(map.view, map.at(98, -202), map.at(182, -200));
        drag(map.view, map.at(180, -200), map.at(221, -200));
        drag(map.view, map.at(120, -180), map.at(120, -241));
        QCOMPARE(map.workspace.document().water.whirlpools.back(),
                 (doc::Whirlpool{"whirlpool", {100, -260}, 120}));
        QCOMPARE(map.steps(), 3);
    }

    void aShoreIsNeitherDrawnNorDraggedAcrossItself() {
        MapFixture map(wetWorld());
        const QSignalSpy said(&map.workspace, &Workspace::message);
        draw(map, Qt::Key_E, {{0, -300}, {200, -100}, {200, -300}, {0, -100}});
        QCOMPARE(map.steps(), 0);
        QVERIFY(said.last()[0].toString().contains("crosses itself"));
        map.key(Qt::Key_V);
        map.clickAt(-400, -200);
        drag(map.view, map.at(-300, -300), map.at(-660, -200));
        QCOMPARE(map.steps(), 1);
        QVERIFY(map.workspace.errors().empty());
        QVERIFY(body(map, "tarn").outline[1].x > -660);
    }

    void writesInTheEnginesUnitsAndAxes() {
        doc::Document unreal = dryWorld();
        unreal.space = {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {2000, 4000, 300}};
        MapFixture map(unreal);
        draw(map, Qt::Key_R, {{-500, 100}, {500, 100}});
        QCOMPARE(body(map, "river").course, (std::vector<RiverPoint>{{{-8000, -46000}, 1300, 700},
                                                                     {{-8000, 54000}, 2500, 300}}));
        QCOMPARE(spotAt(map, {0, 100}).level, 2);
    }

    void randomDragsStayValidAndUndoToTheSameProject() {
        MapFixture map(wetWorld());
        QRandomGenerator random(11);
        for (int turn = 0; turn < 45; ++turn) {
            const std::vector<doc::Item> items = doc::allItems(map.workspace.document());
            map.workspace.select(selectionOf(items[1 + turn % 3]));
            const std::vector grips = map.view->water().grips();
            const Vec2 held = grips[random() % grips.size()].at;
            if (const QPoint from = map.at(held.x, held.z); map.view->rect().contains(from)) {
                drag(map.view, from,
                     from + QPoint(random.bounded(-60, 60), random.bounded(-60, 60)));
            }
            QVERIFY(map.workspace.errors().empty());
        }
        QVERIFY(map.steps() > 20);
        map.workspace.undoStack().setIndex(0);
        QVERIFY(map.workspace.document() == wetWorld());
    }
};

ALMANAC_TEST(WaterEditingTest)

} // namespace almanac::editor

#include "water_editing_test.moc"
