#include "editor_ui/tests/map/map_fixture.h"
#include "testing/testing.h"

#include <QMenu>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace almanac;
using namespace almanac::testing;
using editor::Selection;

class MapEditingTest : public QObject {
    Q_OBJECT

    static doc::Document threeShapes() {
        return mapWorld(
            "'regions': [{'id': 'world'},"
            "{'id': 'pond', 'shape': {'sphere': {'center': [-400, 7, -200], 'radius': 100}}},"
            "{'id': 'yard', 'shape': {'box': {'center': [300, 5, -200], 'size': [200, 50, 120]}}},"
            "{'id': 'wood', 'shape': {'polygon': {'top': 90, 'points':"
            " [[-503, 101], [-200, 100], [-200, 400], [-500, 400]]}}}]");
    }

    /// Centimetres, +Z up, +X north and +Y east, with the site away from the origin.
    static doc::Document unrealWorld() {
        doc::Document document = mapWorld("'regions': [{'id': 'world'}]");
        document.space = {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {2000, 4000, 300}};
        return document;
    }

private slots:
    void drawsABoxAndASphereOnTheGrid() {
        MapFixture map(threeShapes());
        map.key(Qt::Key_B);
        drag(map.view, map.at(103, 97), map.at(304, 216));
        QCOMPARE(map.shape<Box>("region"), (Box{{200, 0, 160}, {200, 200, 120}}));
        QCOMPARE(map.workspace.selection().id, "region");
        map.key(Qt::Key_C);
        drag(map.view, map.at(498, 302), map.at(582, 300));
        QCOMPARE(map.shape<Sphere>("region_2"), (Sphere{{500, 0, 300}, 80}));
        QCOMPARE(doc::findRegion(map.workspace.document(), "region_2")->priority, 2);
        QCOMPARE(map.steps(), 2);
    }

    void severalThingsMoveAndGoTogether() {
        MapFixture map(threeShapes());
        map.clickAt(-400, -200);
        mouse(QTest::MouseClick, map.view, map.at(300, -200), Qt::LeftButton, Qt::ShiftModifier);
        drag(map.view, map.at(-400, -200), map.at(-320, -160));
        QCOMPARE(map.shape<Sphere>("pond").center, (Vec3{-320, 7, -160}));
        QCOMPARE(map.shape<Box>("yard").center, (Vec3{380, 5, -160}));
        QCOMPARE(map.steps(), 1);
        map.key(Qt::Key_Delete);
        QCOMPARE(map.workspace.document().regions.size(), 2U);
        map.workspace.undoStack().undo();
        QCOMPARE(map.workspace.selections().size(), 2U);
        map.clickAt(380, -160);
        QCOMPARE(map.workspace.selections().size(), 1U);
    }

    void drawsAPolygonThatSharesANeighboursCorner() {
        MapFixture map(threeShapes());
        map.key(Qt::Key_P);
        map.clickAt(-506, 96);
        map.clickAt(-600, -40);
        map.clickAt(600, 440);
        map.key(Qt::Key_Backspace);
        map.clickAt(-300, -40);
        map.clickAt(-502, 100);
        QCOMPARE(map.shape<Polygon>("region").points,
                 (std::vector<Vec2>{{-503, 101}, {-600, -40}, {-300, -40}}));
        QCOMPARE(map.steps(), 1);
    }

    void anOutlineThatCrossesItselfIsKeptToBePutRight() {
        MapFixture map(threeShapes());
        const QSignalSpy said(&map.workspace, &editor::Workspace::message);
        map.key(Qt::Key_P);
        for (const Vec2 point : {Vec2{100, 100}, {300, 300}, {300, 100}, {100, 300}}) {
            map.clickAt(point.x, point.z);
        }
        map.key(Qt::Key_Return);
        QCOMPARE(map.steps(), 0);
        QVERIFY(said.last()[0].toString().contains("crosses itself"));
        map.key(Qt::Key_Backspace);
        map.key(Qt::Key_Return);
        QCOMPARE(map.shape<Polygon>("region").points.size(), 3U);
    }

    void aMoveIsOneStepAndControlFreesIt() {
        MapFixture map(threeShapes());
        drag(map.view, map.at(-380, -180), map.at(-276, -226));
        QCOMPARE(map.shape<Sphere>("pond").center, (Vec3{-300, 7, -240}));
        QCOMPARE(map.steps(), 1);
        drag(map.view, map.at(-300, -240), map.at(-266, -240), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(map.shape<Sphere>("pond").center, (Vec3{-266, 7, -240}));
    }

    void escapeCancelsADragADrawingAndThenTheTool() {
        MapFixture map(threeShapes());
        pressAndMove(map.view, map.at(300, -200), map.at(400, 0));
        QVERIFY(map.workspace.document() != threeShapes());
        map.key(Qt::Key_Escape);
        mouse(QTest::MouseMove, map.view, map.at(420, 0));
        mouse(QTest::MouseRelease, map.view, map.at(420, 0));
        map.key(Qt::Key_B);
        pressAndMove(map.view, map.at(100, 100), map.at(400, 300));
        map.key(Qt::Key_Escape);
        mouse(QTest::MouseRelease, map.view, map.at(400, 300));
        map.key(Qt::Key_Escape);
        map.clickAt(-400, -200);
        QCOMPARE(map.workspace.selection().id, "pond");
        QVERIFY(map.workspace.document() == threeShapes());
        QCOMPARE(map.steps(), 0);
    }

    void resizesAndRotatesABox() {
        MapFixture map(threeShapes());
        map.clickAt(300, -200);
        drag(map.view, map.at(400, -140), map.at(503, -57));
        QCOMPARE(map.shape<Box>("yard"), (Box{{350, 5, -160}, {300, 50, 200}}));
        drag(map.view, map.at(350, -304), map.at(600, -150));
        QCOMPARE(map.shape<Box>("yard").yaw, 90);
        // Its own east side now faces south.
        drag(map.view, map.at(350, -10), map.at(370, 80));
        QCOMPARE(map.shape<Box>("yard"), (Box{{350, 5, -115}, {390, 50, 200}, 90}));
    }

    void resizesASphereAndItsBand() {
        MapFixture map(threeShapes());
        map.clickAt(-400, -200);
        drag(map.view, map.at(-300, -200), map.at(-258, -200));
        QCOMPARE(map.shape<Sphere>("pond").radius, 140);
        const auto southEast = [&](double metres) {
            return map.at(-400 + metres * M_SQRT1_2, -200 + metres * M_SQRT1_2);
        };
        const QRgb bare = map.pixel(-545, -265);
        drag(map.view, southEast(166), southEast(266));
        QCOMPARE(doc::findRegion(map.workspace.document(), "pond")->blendDistance, 100);
        QVERIFY(qGray(map.pixel(-545, -265)) > qGray(bare) + 8);
    }

    void reshapesAPolygonButNeverAcrossItself() {
        MapFixture map(threeShapes());
        map.clickAt(-350, 250);
        drag(map.view, map.at(-200, 250), map.at(-100, 260));
        map.doubleClickAt(-500, 400);
        QCOMPARE(
            map.shape<Polygon>("wood"),
            (Polygon{.points = {{-503, 101}, {-200, 100}, {-100, 260}, {-200, 400}}, .top = 90}));
        drag(map.view, map.at(-200, 100), map.at(-560, 460));
        QVERIFY(map.workspace.errors().empty());
        QCOMPARE(map.steps(), 3);
    }

    void rotatesAPolygonClockwise() {
        MapFixture map(mapWorld("'regions': [{'id': 'a', 'shape': {'polygon': {'points':"
                                " [[100, 100], [500, 100], [500, 300], [100, 300]]}}}]"));
        map.clickAt(300, 200);
        drag(map.view, map.at(300, 56), map.at(600, 210));
        QCOMPARE(map.shape<Polygon>("a").points,
                 (std::vector<Vec2>{{400, 0}, {400, 400}, {200, 400}, {200, 0}}));
    }

    void theMenuReachesWhatLiesBeneathAndDeleteRemovesIt() {
        MapFixture map(threeShapes());
        drag(map.view, map.at(-400, -200), map.at(-360, 260));
        mouse(QTest::MouseClick, map.view, map.at(-360, 240), Qt::RightButton);
        auto* menu = map.view->findChild<QMenu*>();
        QCOMPARE(menu->actions().front()->text(), "Select wood");
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions().front()).center());
        QTRY_VERIFY(map.view->hasFocus());
        map.key(Qt::Key_Delete);
        QVERIFY(!doc::findRegion(map.workspace.document(), "wood"));
        QVERIFY(doc::findRegion(map.workspace.document(), "pond"));
    }

    void drawsAndEditsAStormThatThenRains() {
        MapFixture map(threeShapes());
        map.key(Qt::Key_S);
        map.clickAt(-400, 0);
        map.doubleClickAt(400, 0);
        QCOMPARE(map.workspace.selection(), (Selection{Selection::Kind::Timeline, "storm", 0}));
        const auto storm = [&] { return *map.workspace.document().timelines[0].clips[0].storm; };
        QCOMPARE(storm().path, (std::vector<Vec2>{{-400, 0}, {400, 0}}));
        map.workspace.playhead().seek(map.workspace.playhead().time() + 3 * hourMs);
        QVERIFY(map.workspace.coordinator()->sample({30, 0, 0})[channel::Precipitation] > 10);
        QCOMPARE(map.workspace.coordinator()->sample({0, 0, 400})[channel::Precipitation], 0);

        drag(map.view, map.at(0, 0), map.at(0, -100));
        drag(map.view, map.at(200, -50), map.at(200, -150));
        QCOMPARE(storm().path, (std::vector<Vec2>{{-400, 0}, {0, -100}, {200, -140}, {400, 0}}));
        map.workspace.undoStack().setIndex(1);
        drag(map.view, map.at(-400, storm().radius), map.at(-400, 300));
        drag(map.view, map.at(-400, -28), map.at(-400, -88));
        drag(map.view, map.at(200, 0), map.at(200, 40));
        QCOMPARE(storm(), (doc::Storm{{{-400, 40}, {400, 40}}, 300, 60, 18}));
    }

    void placesAndDragsTheProbeAtItsHeight() {
        MapFixture map(threeShapes());
        map.workspace.setProbe({0, 30, 0});
        drag(map.view, map.at(0, 0), map.at(300, -200));
        QCOMPARE(map.workspace.probe(), (Vec3{300, 30, -200}));
        map.key(Qt::Key_O);
        map.clickAt(-44, 62);
        QCOMPARE(map.workspace.probe(), (Vec3{-44, 30, 62}));
        QCOMPARE(map.steps(), 0);
    }

    void writesInTheEnginesUnitsAndAxes() {
        MapFixture map(unrealWorld());
        map.key(Qt::Key_B);
        drag(map.view, map.at(100, -100), map.at(400, -200));
        QCOMPARE(map.shape<Box>("region"), (Box{{17000, 29000, 300}, {10000, 30000, 30000}}));
        drag(map.view, map.at(400, -150), map.at(500, -150));
        QCOMPARE(map.shape<Box>("region"), (Box{{17000, 34000, 300}, {10000, 40000, 30000}}));
        QCOMPARE(map.workspace.survey().regionWeight(1, {490, 0, -110}), 1);
        map.key(Qt::Key_S);
        map.clickAt(-200, 0);
        map.clickAt(-200, 300);
        map.key(Qt::Key_Return);
        QCOMPARE(map.workspace.document().timelines[0].clips[0].storm->path,
                 (std::vector<Vec2>{{2000, -16000}, {-28000, -16000}}));
    }

    void randomDragsStayValidAndUndoToTheSameProject() {
        MapFixture map(threeShapes());
        QRandomGenerator random(7);
        const auto somewhere = [&] {
            return QPoint(40 + int(random() % 600), 40 + int(random() % 400));
        };
        for (int turn = 0; turn < 40; ++turn) {
            map.key(
                std::array{Qt::Key_V, Qt::Key_V, Qt::Key_V, Qt::Key_B, Qt::Key_C}[random() % 5]);
            const std::vector grips = map.view->regions().grips();
            const Vec2 held = grips.empty() ? Vec2{} : grips[random() % grips.size()].at;
            const QPoint from = turn % 2 == 0 ? map.at(held.x, held.z) : somewhere();
            if (map.view->rect().contains(from)) {
                drag(map.view, from, somewhere());
            }
            QVERIFY(map.workspace.errors().empty());
        }
        QVERIFY(map.steps() > 15);
        map.workspace.undoStack().setIndex(0);
        QVERIFY(map.workspace.document() == threeShapes());
    }
};

ALMANAC_TEST(MapEditingTest)
#include "map_editing_test.moc"
