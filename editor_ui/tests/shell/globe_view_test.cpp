#include "editor_ui/tests/support/window.h"
#include "editor_ui/view/viewport_area.h"
#include "editor_ui/widgets/banners.h"
#include "editor_ui/workspace/playhead.h"
#include "render/globe/globe.h"
#include "render/globe/lens.h"
#include "render/globe/pins.h"
#include "testing/testing.h"

#include <QLabel>
#include <QPushButton>
#include <QToolBar>

namespace almanac::editor {

using namespace testing;

/// The globe as the editor wires it. Its pictures are tested with it.
class GlobeViewTest : public QObject {
    Q_OBJECT

    static doc::Document twoPlaces() {
        doc::Document document;
        document.site = {.place = {40, 0, 1, DaylightSaving{{.month = 3}, {.month = 10}}},
                         .zone = "Europe/Madrid"};
        document.clock.start = "2026-06-21T12:00";
        doc::insertRegion(
            document,
            {.id = "isle", .shape = Sphere{{900, 0, 0}, 100}, .place = Place{-20, -30, -2, {}}});
        return document;
    }

    struct OnGlobe : Prepared {
        OnGlobe() {
            showActive(area, {420, 300});
            click(shown<QToolBar>(&area)->widgetForAction(area.findChild<QAction*>("globeView")));
            viewport->globe().waitForMaps();
        }

        /// Draws first, since the mouse finds what is on the screen.
        QPoint pixelOf(GlobePoint point) const {
            viewport->still();
            return render::Lens(viewport->globe().camera(), viewport->size())
                .place(point)
                .value()
                .toPoint();
        }

        const Place& site() const { return workspace.document().site.place; }

        Workspace workspace{twoPlaces()};
        Banners banners;
        ViewportArea area{workspace, banners, nullptr};
        render::Viewport* viewport = area.findChild<render::Viewport*>();
    };

    std::unique_ptr<OnGlobe> m_it;

private slots:
    void init() {
        if (!m_it) {
            m_it = std::make_unique<OnGlobe>();
        }
        m_it->workspace.open(twoPlaces(), {});
        m_it->viewport->globe().setCamera(render::GlobeCamera{10, 0});
        m_it->viewport->setFocus();
    }

    void cleanupTestCase() { m_it.reset(); }

    void eachViewOffersItsOwnSwitches() {
        const auto offers = [&](const char* name) {
            return m_it->area.findChild<QAction*>(name)->isVisible();
        };
        QVERIFY(offers("showGraticule") && !offers("showRegions"));
        const QImage globe = m_it->viewport->still();
        press(m_it->viewport, Qt::Key_1, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(!offers("showGraticule") && offers("showRegions"));
        QVERIFY(m_it->viewport->still() != globe);
        press(m_it->viewport, Qt::Key_2, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(m_it->viewport->still(), globe);
    }

    void aClickMovesTheSiteAndTheDayFollows() {
        const auto daylight = [&] {
            Coordinator& coordinator = *m_it->workspace.coordinator();
            return render::readPin(coordinator, render::pinsOf(coordinator).front(), false)
                .daylight;
        };
        QVERIFY(daylight().startsWith("15 h"));
        const GameTime time = m_it->workspace.playhead().time();
        click(m_it->viewport, m_it->pixelOf({-40, 30}));
        QNEAR(m_it->site().latitude, -40, 1);
        QNEAR(m_it->site().longitude, 30, 1);
        QVERIFY(daylight().startsWith("9 h"));
        QCOMPARE(m_it->site().utcOffsetHours, 2.0);
        QCOMPARE(m_it->site().daylightSaving->start.month, 10);
        QCOMPARE(m_it->workspace.document().site.zone, "");
        QCOMPARE(m_it->workspace.playhead().time(), time);
        m_it->workspace.undoStack().undo();
        QVERIFY(m_it->workspace.document() == twoPlaces());
    }

    void aShortMoveKeepsTheTimeZone() {
        drag(m_it->viewport, m_it->pixelOf({40, 0}), m_it->pixelOf({36, -5}));
        QNEAR(m_it->site().longitude, -5, 1);
        QCOMPARE(m_it->site().utcOffsetHours, 1.0);
        QCOMPARE(m_it->workspace.document().site.zone, "Europe/Madrid");
    }

    void aRegionsPinIsDraggedInOneStepAndEscapeCancels() {
        const auto isle = [&] {
            return *doc::findRegion(m_it->workspace.document(), "isle")->place;
        };
        const QPoint from = m_it->pixelOf({-20, -30});
        const QPoint to = m_it->pixelOf({5, -10});
        pressAndMove(m_it->viewport, from, to);
        QNEAR(isle().latitude, 5, 1);
        press(m_it->viewport, Qt::Key_Escape);
        mouse(QTest::MouseRelease, m_it->viewport, to);
        QVERIFY(m_it->workspace.document() == twoPlaces());

        drag(m_it->viewport, m_it->pixelOf({-20, -30}), to);
        QNEAR(isle().longitude, -10, 1);
        QCOMPARE(m_it->workspace.undoStack().count(), 1);
        QCOMPARE(m_it->workspace.selection().id, "isle");
        click(m_it->viewport, m_it->pixelOf({-30, 20}));
        QNEAR(isle().latitude, -30, 1);
        QVERIFY(m_it->site() == twoPlaces().site.place);
    }

    void draggingThePlanetTurnsItAndEditsNothing() {
        const QPoint to = m_it->pixelOf({5, 45});
        drag(m_it->viewport, m_it->pixelOf({10, 25}), to);
        QVERIFY((m_it->pixelOf({10, 25}) - to).manhattanLength() < 5);
        click(m_it->viewport, QPoint(410, 10));
        QVERIFY(m_it->workspace.document() == twoPlaces());
        press(m_it->viewport, Qt::Key_F);
        QCOMPARE(m_it->pixelOf({40, 0}).x(), 210);
    }

    void aMissingMapRaisesABannerThatLeadsToItsField() {
        const auto banner = [&] { return m_it->banners.findChild<QFrame*>("globe"); };
        m_it->workspace.edit(
            "", [](doc::Document& document) { document.preview.globe.nightMap = "lost.png"; });
        waitFor("the banner", [&] { return banner() != nullptr; });
        QVERIFY(std::ranges::any_of(banner()->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains("lost.png. There is no such file.");
        }));
        QString wanted;
        const QObject listener;
        connect(&m_it->workspace, &Workspace::placeWanted, &listener,
                [&](const Location& place) { wanted = place.text().c_str(); });
        showActive(m_it->banners, {600, 80});
        click(banner()->findChild<QPushButton*>());
        QCOMPARE(wanted, "preview.globe.night_map");
    }
};

ALMANAC_TEST(GlobeViewTest)

} // namespace almanac::editor

#include "globe_view_test.moc"
