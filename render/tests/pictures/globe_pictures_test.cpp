#include "render/globe/pins.h"
#include "render/tests/pictures/globe_bench.h"
#include "runtime/base/math.h"

namespace almanac::render {

class GlobePicturesTest : public GlobeBench {
    Q_OBJECT

    /// A quarter of the way round the planet from under the sun, on a compass bearing.
    GlobePoint onTerminator(double bearing) {
        const GlobePoint sun = underSun();
        return {math::asin(math::cos(sun.latitude) * math::cos(bearing)),
                sun.longitude +
                    math::atan2(math::sin(bearing), -math::sin(sun.latitude) * math::cos(bearing))};
    }

    /// The mean grey of the pixels where the model has the sun at each elevation, by its floor in
    /// steps of `degrees`.
    std::map<int, double> greyByElevation(const GlobeShot& shot, double degrees) {
        std::map<int, std::pair<double, int>> sums;
        for (int y = 50; y < 150; ++y) {
            for (int x = 50; x < 150; ++x) {
                const GlobePoint point = shot.lens.pointAt({x + 0.5, y + 0.5}).value();
                const Place place{
                    .latitude = point.latitude, .longitude = point.longitude, .daylightSaving = {}};
                auto& [sum, count] = sums[int(
                    std::floor(sky().sun(place, world->time()).bearing.elevation / degrees))];
                sum += qGray(shot.image.pixel(x, y));
                ++count;
            }
        }
        std::map<int, double> means;
        for (const auto& [step, sum] : sums) {
            means[step] = sum.first / sum.second;
        }
        return means;
    }

    static void addSolsticesAndEquinox() {
        QTest::addColumn<QString>("time");
        QTest::addColumn<double>("declination");
        QTest::newRow("June solstice") << "2026-06-21T08:24" << 23.44;
        QTest::newRow("December solstice") << "2026-12-21T20:50" << -23.44;
        QTest::newRow("March equinox") << "2026-03-20T14:46" << 0.0;
    }

private slots:
    void theTerminatorLiesWithinADegreeOfTheComputedOne_data() { addSolsticesAndEquinox(); }

    /// In a picture, the terminator is where the light falls fastest.
    void theTerminatorLiesWithinADegreeOfTheComputedOne() {
        QFETCH(QString, time);
        QFETCH(double, declination);
        goTo(time.toStdString());
        QNEAR(underSun().latitude, declination, 0.02);
        for (const double bearing : {10, 100, 190, 280}) {
            const GlobePoint over = onTerminator(bearing);
            constexpr double step = 0.25;
            const auto grey = greyByElevation(shoot({over.latitude, over.longitude, 2}), step);
            const auto rise = [&](int at) { return grey.at(at) - grey.at(at - 1); };
            int steepest = 0;
            for (int at = -32; at <= 32; ++at) {
                steepest = rise(at) >= rise(steepest) ? at : steepest;
            }
            QABOVE(1, std::abs(steepest * step));
            QABOVE(grey.at(8), 1.5 * grey.at(-8));
        }
    }

    void cityLightsFadeInOnTheDarkSideOnly_data() { addSolsticesAndEquinox(); }

    void cityLightsFadeInOnTheDarkSideOnly() {
        QFETCH(QString, time);
        goTo(time.toStdString());
        const GlobePoint over = onTerminator(70);
        const auto unlit = greyByElevation(shoot({over.latitude, over.longitude, 1.3}), 1);
        fillMap(MapKind::Night, Qt::darkGray);
        const auto lit = greyByElevation(shoot({over.latitude, over.longitude, 1.3}), 1);
        const auto added = [&](int elevation) { return lit.at(elevation) - unlit.at(elevation); };
        for (int elevation = 0; elevation < 20; ++elevation) {
            QCOMPARE(added(elevation), 0.0);
        }
        QABOVE(added(-2), 3);
        QABOVE(added(-4), added(-2) + 10);
        QABOVE(added(-10), added(-4) + 10);
    }

    void sunsetIsRedAndTwilightAndTheRimAreBlue() {
        fillMap(MapKind::Day, Qt::white);
        const double dusk = underSun().longitude + 90;
        const GlobeShot shot = shoot({0, dusk, 3});
        QABOVE(shot.color({0, dusk - 1.5}).red(), 1.2 * shot.color({0, dusk - 1.5}).blue());
        QABOVE(shot.color({0, dusk + 6}).blue(), 1.2 * shot.color({0, dusk + 6}).red());
        const GlobeShot whole = shoot({0, dusk - 60, 1});
        int x = 0;
        while (!whole.lens.pointAt({x + 1.5, 100})) {
            ++x;
        }
        const QColor rim = whole.image.pixelColor(x - 1, 100);
        QABOVE(rim.blue(), std::max(1.3 * rim.red(), 60.0));
    }

    void theCapsFollowTheDateAndTheTilt() {
        look.iceLatitude = 70;
        fillMap(MapKind::Day, QColor(120, 90, 40));
        const auto isWhite = [&](std::string_view time, double latitude) {
            goTo(time);
            const GlobePoint point{latitude, underSun().longitude};
            const QColor color = shoot({point.latitude, point.longitude}).color(point);
            return color.blue() > 0.93 * color.red();
        };
        QVERIFY(isWhite("2026-02-10T12:00", 60) && !isWhite("2026-02-10T12:00", -74));
        QVERIFY(isWhite("2026-08-10T12:00", -60) && !isWhite("2026-08-10T12:00", 74));
        world = std::make_shared<Coordinator>(testing::packOf(
            R"("planet": {"tilt": 0, "months": [{"name": "Only", "days": 40}]}, "regions": [{"id": "all"}])"));
        for (const char* time : {"0001-01-15T12:00", "0001-01-35T12:00"}) {
            QVERIFY2(!isWhite(time, 57) && isWhite(time, 81), time);
        }
    }

    void aLowCloudDriftsAtItsSpeedAndShadesTheGround() {
        look.cloudCover = 0.5;
        look.lowCloudSpeed = 20;
        const auto drift = [&] { return 20.0 * double(world->time()) / earthDayMs; };
        const double start = drift();
        setMap(MapKind::Cloud, 1440, [&](GlobePoint point) {
            const double east = math::wrap(point.longitude + start - 50 + 180, 360) - 180;
            return std::abs(east) < 2 && std::abs(point.latitude) < 4 ? Qt::white : Qt::black;
        });
        for (const double longitude : {50, 70}) {
            const GlobeShot shot = shoot({0, longitude, 6});
            QABOVE(shot.light({0, longitude}), 1.4 * shot.light({0, longitude - 4}));
            QABOVE(0.85 * shot.light({0, longitude + 4}), shot.light({0, longitude + 2.17}));
            world->setTime(world->time() + earthDayMs);
        }
    }

    void eachLayerHasItsOwnSpeed() {
        look.cloudCover = 0.5;
        const GlobeShot usual = shoot({});
        look.highCloudSpeed += 0.002;
        const GlobeShot quickerAbove = shoot({});
        look.lowCloudSpeed += 0.002;
        QABOVE(quickerAbove.changedFrom(usual, usual.image.rect()), 500);
        QABOVE(shoot({}).changedFrom(quickerAbove, usual.image.rect()), 5000);
    }

    void onlyWaterGlints() {
        const auto gleam = [&] {
            const GlobeShot shot = shoot({0, underSun().longitude});
            return shot.light(underSun()) / shot.light({0, underSun().longitude + 35});
        };
        fillMap(MapKind::Day, QColor(20, 40, 90));
        QABOVE(gleam(), 3);
        fillMap(MapKind::Water, Qt::black);
        QABOVE(1.4, gleam());
    }

    void scrubbingAwayAndBackGivesTheSameGlobe() {
        look.cloudCover = 0.5;
        globe().setGuides({true, true, true, true});
        const QImage first = shoot({20, 30}).image;
        goTo("2027-01-20T23:00");
        QVERIFY(shoot({20, 30}).image != first);
        goTo("2026-03-20T12:00");
        QCOMPARE(shoot({20, 30}).image, first);
    }

    void eachGuideIsDrawnWhereItBelongs() {
        const GlobeShot bare = shoot({10, 0});
        const auto marks = [&](GlobeGuides guides, GlobePoint point) {
            globe().setGuides(guides);
            return shoot({10, 0}).changedFrom(bare, bare.around(toGlm(point), 3)) > 0;
        };
        QVERIFY(marks({.pins = false, .graticule = true}, {7.5, 15}));
        QVERIFY(!marks({.pins = false, .graticule = true}, {7.5, 7.5}));
        QVERIFY(marks({.pins = false, .circles = true}, {23.44, 35}));
        QVERIFY(marks({.pins = false, .circles = true}, {66.56, 35}));
        QVERIFY(!marks({.pins = false, .circles = true}, {0, 0}));
        QVERIFY(marks({.pins = false, .subsolarPoint = true}, underSun()));
        QVERIFY(marks({}, {45, 0}));
    }

    void aPinReadsItsOwnClockWeatherAndDay() {
        Coordinator places =
            worldWith(R"("temperature": 20, "cloud_cover": 0)", "2026-06-21T12:00", R"(,
            {"id": "here", "shape": {"sphere": {"center": [-900, 0, 0], "radius": 100}}},
            {"id": "north", "priority": 1, "shape": {"sphere": {"center": [900, 0, 0], "radius": 100}},
             "place": {"latitude": 80, "longitude": 135, "utc_offset_hours": 9},
             "climate": {"temperature": -5}, "chances": {"gale": 1}})",
                      R"(, "weathers": [{"id": "gale"}])");
        const std::vector<Pin> pins = pinsOf(places);
        QCOMPARE(pins.size(), 2U);
        const auto card = [&](const Pin& pin, bool fahrenheit) {
            const PinReading reading = readPin(places, pin, fahrenheit);
            return QStringList{pin.name(), reading.clock, reading.weather, reading.daylight}.join(
                '|');
        };
        QCOMPARE(card(pins[0], false), "Site|12:00|20 °C · clear|15 h 37 min of daylight");
        QCOMPARE(card(pins[1], true), "north|21:00|23 °F · gale|Polar day");
    }
};

ALMANAC_TEST(GlobePicturesTest)

} // namespace almanac::render

#include "globe_pictures_test.moc"
