#include "render/landscape/built_in_stage.h"
#include "render/scene/backend.h"
#include "render/stills.h"
#include "render/tests/pictures/yard.h"
#include "render/village/village.h"
#include "testing/input.h"

#include <QQuickWindow>

namespace almanac::render {

/// The built-in landscape, through the viewport and the stills.
class StagePicturesTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<Coordinator> shared(Coordinator world) {
        return std::make_shared<Coordinator>(std::move(world));
    }

    Shot shoot(const std::shared_ptr<Coordinator>& world,
               const CameraPose& camera = Viewport::defaultCamera()) {
        m_viewport->setCoordinator(world);
        m_viewport->setCamera(camera);
        return {m_viewport->still(), View(camera, m_viewport->size())};
    }

    std::unique_ptr<Viewport> m_viewport;

private slots:
    void init() {
        failOnAnyWarning();
        if (!m_viewport) {
            m_viewport = std::make_unique<Viewport>();
            m_viewport->setMuted(true);
            m_viewport->setFixedSize(256, 144);
            testing::showExposed(m_viewport.get());
        }
    }

    void thePorchStaysDry() {
        const CameraPose camera{{porchCenter.x, 2, porchCenter.y + 9}, 0, -18};
        const vec3 porch(porchCenter.x, 0, porchCenter.y);
        const vec3 square = porch + vec3(0, 0, 6);
        const Shot dry = shoot(shared(worldWith(R"("cloud_cover": 1)")), camera);
        const Shot wet = shoot(shared(worldWith(R"("cloud_cover": 1, "wetness": 1)")), camera);
        QNEAR(wet.at(porch, 3) / dry.at(porch, 3), 1, 0.03);
        QABOVE(0.8, wet.at(square, 6) / dry.at(square, 6));
    }

    void scrubbingAwayAndBackGivesTheSamePicture() {
        const auto world = shared(Coordinator(testing::templatePack("sample")));
        const GameTime hurricane = testing::timeOf(world->pack(), "2026-09-19T14:30");
        world->setTime(hurricane);
        const QImage first = shoot(world).image;
        world->setTime(testing::timeOf(world->pack(), "2027-01-20T23:00"));
        QVERIFY(shoot(world, {{-200, 90, 300}, 20, -10}).image != first);
        world->setTime(hurricane);
        QCOMPARE(shoot(world).image, first);
    }

    void playingAndJumpingGiveTheSamePicture() {
        const std::string climate = R"("cloud_cover": 0.7, "rain": 4, "wind_speed": 9)";
        const auto played = shared(worldWith(climate));
        const QImage start = shoot(played).image;
        for (int frame = 0; frame < 90; ++frame) {
            played->advance(realSecondNs / 30);
        }
        const auto jumped = shared(worldWith(climate));
        jumped->advance(played->realTime());
        const QImage end = shoot(played).image;
        QVERIFY(end != start);
        QCOMPARE(shoot(jumped).image, end);
    }

    void theNoFlashSwitchLeavesAStrikeDark() {
        const auto world = shared(worldWith(
            R"("cloud_cover": 1, "thunder_rate": 3, "thunder_strength": 1)", "2026-12-09T18:00"));
        const vec3 eye = toGlm(Viewport::defaultCamera().position);
        while (flashAt(*world, eye, *builtInStage()).value_or(Flash()).brightness < 0.4F) {
            world->advance(realSecondNs / 20);
        }
        const Shot lit = shoot(world);
        m_viewport->setFlashesEnabled(false);
        const Shot dark = shoot(world);
        m_viewport->setFlashesEnabled(true);
        QABOVE(lit.overall(), 1.1 * dark.overall());
    }

    void itDraftsWhileScrubbingRefinesAtRestAndThenDrawsNothing() {
        const auto world = shared(worldWith(R"("cloud_cover": 0.4)"));
        const QImage full = shoot(world).image;
        QQuickItem* scene = m_viewport->rootObject();
        std::vector<float> widths;
        const QObject listener;
        connect(m_viewport->quickWindow(), &QQuickWindow::afterRendering, &listener,
                [&] { widths.push_back(scene->property("shownPixels").value<QVector2D>().x()); });
        const auto hasDrafted = [&] { return !widths.empty() && widths.back() < 256; };
        // Scrubbing goes on until a draft is seen, however long a frame takes.
        QVERIFY(QTest::qWaitFor(
            [&] {
                m_viewport->refresh();
                return hasDrafted();
            },
            120'000));
        widths.clear();
        QTRY_VERIFY_WITH_TIMEOUT(!widths.empty() && widths.back() == 256, 120'000);

        // One more frame may hand the passes their new textures, however late it comes. A loaded
        // machine can only make this wait miss a frame, never see one.
        QTest::qWait(1200);
        QVERIFY(widths.end() - std::ranges::find(widths, 256.F) <= 2);
        QCOMPARE(m_viewport->grabFramebuffer().convertToFormat(QImage::Format_RGB32), full);
    }

    void aSoftwareRendererKeepsTheDraftUpWhileItRefinesAndCanBeInterrupted() {
        if (!backend().isSoftware) {
            QSKIP("A graphics card draws the full picture at once.");
        }
        const auto world = shared(worldWith(R"("cloud_cover": 0.4)"));
        const QImage full = shoot(world).image;
        const auto width = [&](const char* name) {
            return m_viewport->rootObject()->property(name).value<QVector2D>().x();
        };
        QEventLoop loop;
        connect(m_viewport->quickWindow(), &QQuickWindow::afterRendering, &loop, &QEventLoop::quit);
        const auto drawUntil = [&](const auto& isDone) {
            int frames = 0;
            for (; frames == 0 || !isDone(); ++frames) {
                loop.exec();
            }
            return frames;
        };
        const auto startRefining = [&] {
            m_viewport->refresh();
            drawUntil([&] { return width("pixels") == 256 && width("shownPixels") < 256; });
        };
        startRefining();
        const Shot draft{m_viewport->grabFramebuffer(), View({}, full.size())};
        QNEAR(draft.overall() / (Shot{full, draft.view}).overall(), 1, 0.2);
        startRefining();
        QABOVE(drawUntil([&] { return width("shownPixels") == 256; }), 2);
        QCOMPARE(m_viewport->grabFramebuffer().convertToFormat(QImage::Format_RGB32), full);
    }

    void aSequenceAdvancesBetweenItsFrames() {
        const auto world = shared(worldWith(R"("cloud_cover": 0.4)"));
        QList<QImage> frames;
        const auto keep = [&](const QImage& image, const CameraPose& /*camera*/) {
            frames.append(image);
            world->advance(frames.size() == 1 ? realSecondNs : 0);
            return frames.size() < 2;
        };
        QVERIFY(renderSequence(world, {.size = {64, 36}}, keep).empty());
        QCOMPARE(world->realTime(), realSecondNs);
        QCOMPARE(frames.size(), 2);
        QCOMPARE(frames[1].size(), QSize(64, 36));
        QVERIFY(frames[0] != frames[1]);
    }

    void aSheetHasALabelledCellForEachSeasonAndWeather() {
        const PackPtr pack = testing::packOf(R"("site": {"latitude": 45},
            "weathers": [{"id": "fog", "effects": {"fog": {"set": 200}}}],
            "regions": [{"id": "all"}])");
        const GameTime noon = testing::timeOf(*pack, "2026-06-21T12:00");
        const QImage sheet = testing::orFail(
            renderContactSheet(pack, {}, noon, SheetColumns::Weathers, {.size = {96, 54}}));
        // Gaps are 5 pixels, and a label takes 20.
        QCOMPARE(sheet.size(), QSize(5 + 2 * 101, 5 + 4 * 74));
        const Shot whole{sheet, View({}, sheet.size())};
        for (int top = 5; top < sheet.height(); top += 74) {
            QABOVE(whole.brightness({106, top + 40, 96, 14}),
                   1.2 * whole.brightness({5, top + 40, 96, 14}));
            QABOVE(whole.brightness({5, top + 55, 96, 18}), 2 * whole.brightness({0, 0, 4, 4}));
        }
    }

    void aSizeOutOfRangeIsRefused() {
        const Result<QImage> still = renderStill(shared(worldWith("")), {.size = {9000, 100}});
        QVERIFY(!still);
        QCOMPARE(still.problems().front().place.text(), "size");
    }
};

ALMANAC_TEST(StagePicturesTest)

} // namespace almanac::render

#include "stage_pictures_test.moc"
