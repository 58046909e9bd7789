#include "render/overlay/sun_chart.h"
#include "render/stills.h"
#include "render/tests/controls/bench.h"
#include "runtime/tests/worlds.h"

#include <rapidcheck.h>

namespace almanac::render {

class SunPathTest : public BenchTest {
    Q_OBJECT

    static constexpr CameraPose southward{{0, 2, 0}, 180, 20};

    static Coordinator worldAt(const Place& site, std::string_view time,
                               const std::optional<Planet>& planet = {}, double northOffset = 0) {
        Model model = testing::packOf(R"("name": "sky")")->model();
        model.site = site;
        model.planet = planet;
        model.northOffset = northOffset;
        Coordinator world(std::make_shared<Pack>(model, 1));
        world.setTime(testing::timeOf(world.pack(), time));
        return world;
    }

    static SunPath pathOf(Coordinator world) { return {world, {}}; }

    static double highest(const Line& line) {
        return glm::degrees(std::asin(std::ranges::max(line, {}, [](vec3 at) { return at.y; }).y));
    }

    static vec3 sunOf(Coordinator& world) { return readMoment(world, vec3(0), Scenery()).sun; }

    /// As the editor does, it moves the clock to where the sun is dragged.
    std::shared_ptr<Coordinator> showSky(Coordinator world, const CameraPose& camera = southward) {
        viewport()->setSunPathVisible(true);
        auto shown = show(std::move(world), camera);
        connect(viewport(), &Viewport::timeDragged, scope(), [this, shown](qint64 time) {
            shown->setTime(time);
            viewport()->refresh();
        });
        return shown;
    }

    QPoint sunPoint(Coordinator& world, GameTime time, SunChart::Face face) {
        const GameTime now = world.time();
        world.setTime(time);
        const SunChart chart(SunPath(world, {}), viewport()->camera(), viewport()->size());
        const vec3 sun = sunOf(world);
        world.setTime(now);
        return chart.place(face, sun)->toPoint();
    }

private slots:
    void arcsReachTheirKnownHeights() {
        const SunPath path = pathOf(worldAt({45}, "2026-03-20T12:00"));
        QNEAR(highest(path.today), 45, 0.1);
        QNEAR(highest(path.summer), 68.44, 0.05);
        QNEAR(highest(path.winter), 21.6, 0.05);
        QNEAR(highest(path.analemma), 68.44, 0.1);
        QCOMPARE(path.marks.size(), 24U);
        QVERIFY(path.marks[6].direction.x > 0.99F && path.marks[18].direction.x < -0.99F);
        // The equation of time spans 31 minutes, which is 7.7 degrees of the sun's round.
        const auto [west, east] =
            std::ranges::minmax(path.analemma, {}, [](vec3 at) { return at.x; });
        QNEAR(glm::degrees(east.x - west.x), 7.4, 0.3);
        QNEAR(highest(pathOf(worldAt({-33.87}, "2026-03-20T12:00")).summer), 79.57, 0.05);
    }

    void polarDayAndNight() {
        const SunPath day = pathOf(worldAt({69.65}, "2026-06-21T12:00"));
        QCOMPARE(day.summary, "Polar day");
        QVERIFY(clipped({day.today}, -up).empty());
        const SunPath night = pathOf(worldAt({69.65}, "2026-12-21T12:00"));
        QCOMPARE(night.summary, "Polar night");
        QVERIFY(clipped({night.today}, up).empty());
        QCOMPARE(pathOf(worldAt({0}, "2026-03-20T12:00")).summary, "↑ 06:04   ↓ 18:11");
    }

    void northOffsetTurnsEverything() {
        const SunPath plain = pathOf(worldAt({45}, "2026-05-01T09:00"));
        const SunPath turned = pathOf(worldAt({45}, "2026-05-01T09:00", {}, 90));
        for (const auto line : {&SunPath::today, &SunPath::summer, &SunPath::analemma}) {
            const vec3 from = (plain.*line)[20];
            QNEAR(glm::distance((turned.*line)[20], vec3(-from.z, from.y, from.x)), 0, 1e-5);
        }
    }

    void marksSuitTheDay() {
        const SunPath quick = pathOf(worldAt({45}, "0001-01-02T00:10", worlds::quickPlanet()));
        QCOMPARE(quick.marks.size(), 24U);
        QCOMPARE(quick.clockText(quick.marks[5].msOfDay), "00:05:00");
        const SunPath slow = pathOf(worldAt({20}, "0001-01-02T10:00", worlds::slowPlanet()));
        QCOMPARE(slow.marks.size(), 20U);
        QCOMPARE(slow.clockText(slow.marks.back().msOfDay), "95:00");
        QNEAR(highest(slow.winter), 35, 0.1);
        const SunPath shortened = pathOf(worldAt(worlds::montreal(), "2026-03-08T12:00"));
        QCOMPARE(shortened.marks.size(), 23U);
        QCOMPARE(shortened.dayEnd - shortened.dayStart, 23 * hourMs);
    }

    void theDrawnSunIsOnItsArcInAnyWorld() {
        QVERIFY(rc::check([] {
            const auto number = [](int low, int high) {
                return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
            };
            Planet planet = number(0, 1) == 0 ? worlds::quickPlanet() : worlds::slowPlanet();
            planet.tiltDegrees = number(-180, 180);
            Coordinator world = worldAt({double(number(-90, 90)), double(number(-180, 180))},
                                        "0001-01-01", planet, number(0, 359));
            world.setTime(world.pack().calendar().dayMs() / 1000 * number(0, 200'000));
            const SunPath path(world, {});
            const vec3 sun = sunOf(world);
            const double index = double(path.now - path.dayStart) /
                                 double(path.dayEnd - path.dayStart) *
                                 double(path.today.size() - 1);
            RC_ASSERT(glm::distance(path.today.at(std::lround(index)), sun) < 0.015F);
            RC_ASSERT(glm::distance(path.analemma.front(), sun) < 1e-5F);
            RC_ASSERT(std::abs(path.timeAt(index) - path.now) <= minuteMs);
        }));
    }

    void draggingTheSunSetsTheTime() {
        const auto world = showSky(worldAt({45}, "2026-12-01T11:00", {}, 10));
        const GameTime before = world->time();
        const vec3 eye = view().eye;
        const QPoint from = pointOf(eye + sunOf(*world));
        const QPoint to = sunPoint(*world, before + 2 * hourMs, SunChart::Face::Sky);
        testing::drag(viewport(), from + QPoint(4, 3), to + QPoint(4, 3));
        QNEAR(world->time() - before, 2 * hourMs, 2 * minuteMs);
        QCOMPARE(world->time() % minuteMs, 0);
        QVERIFY(viewport()->camera() == southward);
    }

    void theDialReachesTheNightOfTheSameDate() {
        const auto world = showSky(worldAt({69.65}, "2026-12-21T12:00"), {{0, 2, 0}, 70, 0});
        const GameTime noon = world->time();
        for (const GameTime later : {9 * hourMs, -11 * hourMs}) {
            testing::drag(viewport(), sunPoint(*world, world->time(), SunChart::Face::Dial),
                          sunPoint(*world, noon + later, SunChart::Face::Dial));
            QNEAR(world->time() - noon, later, 10 * minuteMs);
            viewport()->still();
        }
    }

    void escapePutsTheSunBack() {
        const auto world = showSky(worldAt({45}, "2026-12-01T11:00:17"));
        const GameTime before = world->time();
        const QPoint sun = sunPoint(*world, before, SunChart::Face::Sky);
        testing::pressAndMove(viewport(), sun, sun + QPoint(70, 0));
        QVERIFY(world->time() > before);
        testing::press(viewport(), Qt::Key_Escape);
        testing::mouse(QTest::MouseRelease, viewport(), sun + QPoint(70, 0));
        QCOMPARE(world->time(), before);
    }

    void stillsShowWhatIsAskedFor() {
        const auto world = std::make_shared<Coordinator>(worldWith("", "2026-12-01T11:00", R"(,
            {"id": "ball", "shape": {"sphere": {"center": [20, 10, 60], "radius": 5}}})"));
        TestModel model;
        model.place("floor", model.addSquare(5));
        StillOptions options{.size = {240, 140}, .camera = southward, .level = {model.save()}};
        const auto still = [&] {
            return Shot{testing::orFail(renderStill(world, options)), {southward, options.size}};
        };
        const Shot bare = still();
        options.sunPath = options.regions = true;
        const Shot marked = still();
        const vec3 mark = marked.view.eye + SunPath(*world, {}).marks[13].direction;
        QCOMPARE(marked.image.pixelColor(marked.view.project(mark).toPoint()), palette::sun);
        QVERIFY(marked.changedFrom(bare, marked.around({20, 10, 60}, 3)) > 20);
        QCOMPARE(marked.changedFrom(bare, {0, 0, 30, 12}), 0);
    }
};

ALMANAC_TEST(SunPathTest)

} // namespace almanac::render

#include "sun_path_test.moc"
