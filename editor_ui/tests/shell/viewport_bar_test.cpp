#include "editor_ui/tests/support/window.h"
#include "editor_ui/view/viewport_area.h"
#include "editor_ui/widgets/banners.h"
#include "plugins/host/files.h"
#include "render/scene/backend.h"
#include "render/scene/graphics_api.h"
#include "render/scene/shader_faults.h"
#include "testing/testing.h"

#include <QTemporaryDir>
#include <QToolBar>

namespace almanac::editor {

using namespace testing;

/// The viewport as the editor wires it. Its own controls are tested with it.
class ViewportBarTest : public QObject {
    Q_OBJECT

    struct Small : Prepared {
        Small() { showActive(area, {400, 240}); }

        QWidget* button(const char* name) {
            return shown<QToolBar>(&area)->widgetForAction(area.findChild<QAction*>(name));
        }

        Workspace workspace{sampleWorld()};
        Banners banners;
        ViewportArea area{workspace, banners, nullptr};
        render::Viewport* viewport = area.findChild<render::Viewport*>();
    };

private slots:
    void switchesDrawOverThePictureAndAreRemembered() {
        Small it;
        it.area.setCamera({{0, 900, 1500}, 0, -25});
        const auto look = [&] {
            it.viewport->still();
            return it.viewport->grab().toImage();
        };
        for (const char* name : {"showRegions", "showSunPath"}) {
            const QImage before = look();
            click(it.button(name));
            QVERIFY2(look() != before, name);
        }
        const Small next;
        QVERIFY(next.area.findChild<QAction*>("showSunPath")->isChecked());
        QSettings().clear();
    }

    void aRefusedShaderIsToldAndAnotherApiIsOffered() {
        Small it;
        const auto apis = render::graphicsApis();
        const auto other = std::ranges::find_if(
            apis, [](const auto& api) { return api.id != render::backend().api.id; });
        if (other == apis.end()) {
            QSKIP("This Qt has only one graphics API.");
        }
        QVERIFY(render::drawingProblems().empty());
        QVERIFY(!it.banners.findChild<QLabel*>());

        // As Qt's back end for Direct3D words it.
        qWarning("HLSL shader compilation failed: error X3000");
        showActive(it.banners, {900, 60});
        QCOMPARE(render::drawingProblems().size(), 1U);
        click(buttonSaying(&it.banners, "Use " + other->name + " from the next start"));
        QTRY_COMPARE(render::preferredGraphicsApi(), other->key);
        QSettings().clear();
    }

    void aBookmarkIsSavedAndLeadsBack() {
        Small it;
        const render::CameraPose lookout{{120, 60, -40}, 45, -10};
        it.area.setCamera(lookout);
        click(it.button("addBookmark"));
        click(it.button("probeAtCamera"));
        QVERIFY(it.workspace.probe() == lookout.position);
        click(shown(&it.area, "bookmarks"), "Default view");
        QVERIFY(it.area.camera() == render::Viewport::defaultCamera());
        click(shown(&it.area, "bookmarks"), "view");
        QVERIFY(it.area.camera() == lookout);
    }

    void theCameraStartsOverTheTerrainAndRisesWithIt() {
        const QTemporaryDir folder;
        QFile heights(folder.filePath("h.r16"));
        QVERIFY(heights.open(QIODevice::WriteOnly));
        heights.write(QByteArray(2 * 9 * 9, '\xff'));
        heights.close();
        doc::Document document = sampleWorld();
        document.preview.terrain = doc::Terrain{.file = "h.r16", .heights = {500, 600}};
        document.preview.bookmarks = {{"buried", {0, 10, 0}, 0, 0}};
        Small it;
        it.workspace.open(document, folder.filePath("high.almanac"));
        it.workspace.waitForPictures();
        it.viewport->waitForLevel();
        QNEAR(it.area.camera().position.y, 602, 0.01);
        it.workspace.edit(
            "Raise", [](doc::Document& edited) { edited.preview.terrain->heights.high = 700; });
        QNEAR(it.area.camera().position.y, 702, 0.01);
    }

    void theGizmoMovesARegionInOneStepAndEscapeCancels() {
        Small it;
        it.workspace.select({Selection::Kind::Region, "marsh"});
        it.viewport->setFocus();
        press(it.viewport, Qt::Key_F);
        it.viewport->still();
        const QPoint middle = it.viewport->rect().center();
        pressAndMove(it.viewport, middle, middle + QPoint(40, 0));
        QVERIFY(it.workspace.document() != sampleWorld());
        press(it.viewport, Qt::Key_Escape);
        mouse(QTest::MouseRelease, it.viewport, middle + QPoint(40, 0));
        QVERIFY(it.workspace.document() == sampleWorld());

        it.viewport->still();
        drag(it.viewport, middle, middle + QPoint(40, 0));
        const Shape& shape = doc::findRegion(it.workspace.document(), "marsh")->shape;
        QVERIFY(std::abs(std::get<Sphere>(shape).center.z) > 20);
        QCOMPARE(it.workspace.undoStack().count(), 1);
    }

    void aLevelThatCannotBeReadSaysWhy() {
        const QTemporaryDir folder;
        QVERIFY(host::writeFile(folder.filePath("harbour.glb"), "not a model").empty());
        Small it;
        it.workspace.markSaved(folder.filePath("world.almanac"));
        const FileChoice choice(folder.filePath("harbour.glb"));
        click(it.button("chooseLevel"));
        QCOMPARE(it.workspace.document().preview.level, "harbour.glb");
        waitFor("the banner", [&] { return it.banners.findChild<QFrame*>("level") != nullptr; });
    }
};

ALMANAC_TEST(ViewportBarTest)

} // namespace almanac::editor

#include "viewport_bar_test.moc"
