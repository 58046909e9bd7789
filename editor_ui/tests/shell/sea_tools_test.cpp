#include "editor_ui/tests/support/window.h"
#include "editor_ui/view/sea_tools.h"
#include "editor_ui/view/viewport_area.h"
#include "editor_ui/widgets/banners.h"
#include "editor_ui/workspace/playhead.h"
#include "render/scene/view.h"
#include "runtime/tests/water/water_worlds.h"
#include "testing/testing.h"

#include <QSignalSpy>
#include <QUndoStack>

namespace almanac::editor {

using namespace testing;

class SeaToolsTest : public QObject {
    Q_OBJECT

    struct AtSea : Prepared {
        AtSea() {
            QSettings().clear();
            // Drafts are enough here, and full frames are slow.
            viewport->setPlaying(true);
            // The notice that there is no audio device would come and go between pictures.
            viewport->setMuted(true);
            showActive(area, {640, 200});
        }

        void open(const doc::Document& document) {
            workspace.open(document, {});
            viewport->setPlaying(true);
            click(button("seaView"));
            area.setCamera(camera);
            drawn();
        }

        void drawn() const {
            QSignalSpy frames(viewport->quickWindow(), &QQuickWindow::afterFrameEnd);
            QCoreApplication::processEvents();
            viewport->refresh();
            frames.clear();
            waitFor("a frame", [&] { return !frames.isEmpty(); });
        }

        QWidget* button(const char* name) {
            QCoreApplication::processEvents();
            const auto* action = area.findChild<QAction*>(name);
            return qobject_cast<QWidget*>(action->associatedObjects().constLast());
        }

        QPoint pointOf(render::vec3 at) const {
            return render::View(camera, viewport->size()).project(at).toPoint();
        }

        Vec2 currentAt(Vec2 at) const {
            return workspace.coordinator()->water().sample(at, viewport->sea().pulls()).current;
        }

        /// As playing does, in steps of a tenth of a second.
        void play(int seconds) {
            for (int step = 0; step < 10 * seconds; ++step) {
                emit workspace.playhead().moved(realSecondNs / 10);
            }
        }

        const boats::Fleet& fleet() const {
            waitFor("the boats", [&] { return tools->boats().fleet().has_value(); });
            return *tools->boats().fleet();
        }

        render::CameraPose camera{{3000, 150, 200}, 0, -40};
        Workspace workspace{windyIsland(5)};
        Banners banners;
        ViewportArea area{workspace, banners, nullptr};
        render::Viewport* viewport = area.findChild<render::Viewport*>();
        SeaTools* tools = area.findChild<SeaTools*>();
    };

    std::unique_ptr<AtSea> m_it;

    static doc::Document stillWater() {
        doc::Document document = windyIsland(0);
        document.water.currentSpeed = 0;
        return document;
    }

private slots:
    void initTestCase() { m_it = std::make_unique<AtSea>(); }

    void cleanupTestCase() {
        m_it.reset();
        QSettings().clear();
    }

    void holdingTheMousePullsTheCurrentsWithinARadiusUntilRelease() {
        AtSea& it = *m_it;
        it.open(stillWater());
        typeInto(shown(it.tools, "seaPull"), "60");
        const QPoint point = it.pointOf({3050, -2, 50});
        mouse(QTest::MousePress, it.viewport, point);
        QVERIFY(it.currentAt({3030, 50}).x > 1 && it.currentAt({3070, 50}).x < -1);
        QVERIFY(it.currentAt({3050, 0}).z > 0.1);
        QVERIFY(lengthOf(it.currentAt({3050, -15})) < 0.01);

        mouse(QTest::MouseMove, it.viewport, it.pointOf({2950, -2, 50}));
        QVERIFY(it.currentAt({2970, 50}).x < -1 && lengthOf(it.currentAt({3070, 50})) < 0.01);
        QVERIFY(it.area.camera() == it.camera);
        mouse(QTest::MouseRelease, it.viewport, point);
        QVERIFY(lengthOf(it.currentAt({2970, 50})) < 0.01);
        QVERIFY(it.workspace.document() == stillWater());
    }

    void oneActionKeepsThePullAsAWhirlpoolInOneUndoStep() {
        AtSea& it = *m_it;
        it.open(stillWater());
        QVERIFY(!it.button("keepWhirlpool")->isEnabled());
        const QPoint point = it.pointOf({3050, -2, 50});
        mouse(QTest::MousePress, it.viewport, point);
        const Vec2 pulled = it.currentAt({3030, 50});
        press(it.viewport, Qt::Key_W);
        mouse(QTest::MouseRelease, it.viewport, point);
        QVERIFY(pulled.x > 1 && lengthOf(it.currentAt({3030, 50}) - pulled) < 0.01);
        QCOMPARE(it.workspace.undoStack().count(), 1);
        it.workspace.undoStack().undo();
        QVERIFY(it.workspace.document() == stillWater());

        click(it.viewport, point);
        click(it.button("keepWhirlpool"));
        QVERIFY(lengthOf(it.currentAt({3030, 50}) - pulled) < 0.01);
    }

    void aWhirlpoolIsKeptInTheProjectsOwnUnitsAndAxes() {
        AtSea& it = *m_it;
        doc::Document document = stillWater();
        document.space = {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {500, 700, 0}};
        it.open(document);
        mouse(QTest::MousePress, it.viewport, it.pointOf({3050, 0, 50}));
        const Vec2 pulled = it.currentAt({3030, 50});
        press(it.viewport, Qt::Key_W);
        mouse(QTest::MouseRelease, it.viewport, {});
        QVERIFY(pulled.x > 1 && lengthOf(it.currentAt({3030, 50}) - pulled) < 0.01);
    }

    void theOverlayHasCellsOfAChosenSize() {
        AtSea& it = *m_it;
        it.open(windyIsland(5));
        const auto look = [&] {
            it.drawn();
            return it.viewport->grabFramebuffer();
        };
        const QImage plain = look();
        click(it.button("showCurrents"));
        typeInto(shown(it.tools, "seaCell"), "30");
        const QImage small = look();
        typeInto(shown(it.tools, "seaCell"), "60");
        QVERIFY(small != plain && look() != small);
        click(it.button("showCurrents"));
        QVERIFY(look() == plain);
    }

    void boatsDriftAsThePlayheadPlaysAndRestartWhenItJumps() {
        AtSea& it = *m_it;
        it.open(windyIsland(8));
        click(it.button("showBoats"));
        typeInto(shown(it.tools, "seaBoats"), "4");
        QCOMPARE(it.fleet().boats().size(), 4U);
        const Vec2 launched = it.fleet().boats()[0].position;
        it.play(3);
        QVERIFY(lengthOf(it.fleet().boats()[0].position - launched) > 0.1);
        it.workspace.playhead().seek(it.workspace.playhead().time() + hourMs);
        QVERIFY(it.fleet().boats()[0].position == launched);
        click(it.button("showBoats"));
    }

    void boatsPulledTogetherSinkAndAreCounted() {
        AtSea& it = *m_it;
        it.open(stillWater());
        click(it.button("showBoats"));
        typeInto(shown(it.tools, "seaPull"), "150");
        const Vec2 boat = it.fleet().boats()[0].position;
        mouse(QTest::MousePress, it.viewport, it.pointOf({boat.x, -2, boat.z}));
        it.play(60);
        mouse(QTest::MouseRelease, it.viewport, {});
        it.drawn();
        const int sunk = it.fleet().tally().sinkings;
        QVERIFY(sunk > 0);
        QVERIFY(
            shown<QLabel>(it.tools, "seaTally")->text().startsWith(QString("%1 sunk").arg(sunk)));
        click(it.button("relaunchBoats"));
        QCOMPARE(it.fleet().tally().sinkings, 0);
        click(it.button("showBoats"));
    }

    void withNoWaterTheBarSaysSoAndOffersNothing() {
        AtSea& it = *m_it;
        it.open({});
        QVERIFY(shown<QLabel>(it.tools)->text().contains("no water"));
        QVERIFY(!it.area.findChild<QAction*>("showBoats")->isVisible());
        click(it.button("sceneView"));
        QVERIFY(!it.tools->isVisible());
    }

    void theToolsFitANarrowViewport() {
        AtSea& it = *m_it;
        it.open(stillWater());
        for (const char* name : {"showCurrents", "showBoats"}) {
            if (!it.area.findChild<QAction*>(name)->isChecked()) {
                click(it.button(name));
            }
        }
        it.area.resize(365, 480);
        QTRY_VERIFY(it.area.width() == 365 && it.area.rect().contains(it.tools->geometry()));
        typeInto(shown(it.tools, "seaSpeedLimit"), "18 km/h");
        QCOMPARE(shown<QLineEdit>(it.tools, "seaSpeedLimit")->text(), "5 m/s");
    }
};

ALMANAC_TEST(SeaToolsTest)

} // namespace almanac::editor

#include "sea_tools_test.moc"
