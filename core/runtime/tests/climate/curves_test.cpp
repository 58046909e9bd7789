#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

#include <rapidcheck.h>

using namespace almanac;
using namespace almanac::testing;

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreMetOnTheirDatesInEveryYear();
    void eachKindOfKeyHasItsShape();
    void smoothCurvesNeverOvershoot();
    void theDayCurveAddsAndItsSizeFollowsTheYear();
    void anglesTakeTheShorterWay();
    void aDawnKeyFollowsTheSun();
    void sunTiedKeysNeverJump();
    void crossingKeysKeepTheirOrder();
    void daylightSavingDoesNotMoveTheWeather();
    void customValuesAndResponsesAreSampled();
};

void CurvesTest::keysAreMetOnTheirDatesInEveryYear() {
    TestWorld world(R"("regions": [{"id": "world", "climate":
        {"temperature": {"year": [["01-15", -9], ["07-15", 22]]}}}])");
    for (const std::string year : {"2026", "2028", "1900"}) {
        QCOMPARE(world.value("temperature", year + "-01-15"), -9.0);
        QCOMPARE(world.value("temperature", year + "-07-15"), 22.0);
    }
    const auto read = [&](GameTime time) { return world.value("temperature", time); };
    QVERIFY(largestStep(world.at("2027-12-01"), world.at("2028-04-01"), hourMs, read) < 0.02);
}

void CurvesTest::eachKindOfKeyHasItsShape() {
    const auto quarterWay = [](Interpolation kind, double slope) {
        return evaluate({{0, 0, Anchor::Midnight, kind, slope, slope},
                         {4, 8, Anchor::Midnight, kind, slope, slope}},
                        1, {});
    };
    QCOMPARE(quarterWay(Interpolation::Linear, 0), 2.0);
    QCOMPARE(quarterWay(Interpolation::Step, 0), 0.0);
    QCOMPARE(quarterWay(Interpolation::Smooth, 0), 1.25);
    QCOMPARE(quarterWay(Interpolation::Free, 2), 2.0);
    QCOMPARE(quarterWay(Interpolation::Free, 6), 3.5);
}

void CurvesTest::smoothCurvesNeverOvershoot() {
    QVERIFY(rc::check([](const std::vector<std::pair<std::uint8_t, std::int8_t>>& points) {
        RC_PRE(!points.empty());
        Track track;
        double x = 0;
        for (const auto& [gap, y] : points) {
            track.push_back({x, static_cast<double>(y)});
            x += 1 + gap;
        }
        for (std::size_t key = 0; key < track.size(); ++key) {
            const Key& next = track[(key + 1) % track.size()];
            const double width = 1 + points[key].first;
            for (int eighth = 0; eighth < 8; ++eighth) {
                const double y = evaluate(track, track[key].x + width * eighth / 8 - 3 * x, {x});
                RC_ASSERT(y >= std::min(track[key].y, next.y) - 1e-9);
                RC_ASSERT(y <= std::max(track[key].y, next.y) + 1e-9);
            }
        }
    }));
}

void CurvesTest::theDayCurveAddsAndItsSizeFollowsTheYear() {
    TestWorld world(R"("regions": [{"id": "world", "climate": {"temperature": {"year": 10,
        "day": [["03:00", -4], ["15:00", 4]],
        "day_size": [["01-01", 0.5, "step"], ["07-01", 2, "step"]]}}}])");
    QCOMPARE(world.value("temperature", "2026-02-01T15:00"), 12.0);
    QCOMPARE(world.value("temperature", "2026-08-01T03:00"), 2.0);
}

void CurvesTest::anglesTakeTheShorterWay() {
    TestWorld world(R"("regions": [{"id": "world", "climate":
        {"wind_direction": {"day": [["00:00", 350, "linear"], ["12:00", 30, "linear"]]}}}])");
    QNEAR(world.value("wind_direction", "2026-01-01T06:00"), 10, 1e-9);
    QNEAR(world.value("wind_direction", "2026-01-01T22:30"), 355, 1e-9);
}

void CurvesTest::aDawnKeyFollowsTheSun() {
    TestWorld world(R"("site": {"latitude": 60}, "regions": [{"id": "world", "climate": {"fog":
        {"day": [["04:00", 0], ["sunrise", 10], ["07:00", 0], ["sunset", 0]]}}}])");
    for (const char* date : {"2026-06-21", "2026-12-21", "2026-03-01"}) {
        const GameTime midnight = world.at(date);
        const GameTime sunrise =
            world.sky().crossings(world.site(), midnight, midnight + earthDayMs).rise.value();
        QNEAR(world.value("fog", sunrise), 10, 0.05);
        QVERIFY(world.value("fog", sunrise + hourMs) < 9);
    }
}

void CurvesTest::sunTiedKeysNeverJump() {
    for (const char* latitude : {"60", "69.65", "-80", "90"}) {
        TestWorld world(R"("site": {"longitude": 19, "latitude": )" + std::string(latitude) +
                        R"(}, "regions": [{"id": "world", "climate": {"temperature": {"day":
            [["sunrise-01:00", -4], ["07:00", 0], ["noon", 3], ["15:00", 4], ["sunset+01:00", 0],
             ["22:00", -2]]}}}])");
        const auto read = [&](GameTime time) { return world.value("temperature", time); };
        // Keys are at least half an hour apart and 4 degrees, which is 0.8 in four minutes.
        QVERIFY2(largestStep(GameTime{0}, testYearMs, 4 * minuteMs, read) < 0.85, latitude);
    }
}

void CurvesTest::crossingKeysKeepTheirOrder() {
    QVERIFY(rc::check([] {
        constexpr double day = 86400;
        std::map<double, Key> byPosition;
        for (int count = *rc::gen::inRange(1, 12); count > 0; --count) {
            const auto anchor = static_cast<Anchor>(*rc::gen::inRange(0, 4));
            const int minutes = anchor == Anchor::Midnight ? *rc::gen::inRange(0, 1440)
                                                           : *rc::gen::inRange(-400, 400);
            const Key key{minutes * 60.0, 0, anchor};
            byPosition[equinoxPosition(key, day)] = key;
        }
        Track track;
        for (const auto& [position, key] : byPosition) {
            track.push_back(key);
        }
        const double noon = *rc::gen::inRange(30000, 60000);
        const double half = *rc::gen::inRange(1800, 41400);
        std::vector<double> placed(track.size());
        placeDayKeys(track, {noon - half, noon, noon + half}, day, placed);
        placed.push_back(placed.front() + day);
        for (std::size_t key = 0; key < track.size(); ++key) {
            RC_ASSERT(placed[key + 1] - placed[key] > 59.9);
        }
    }));
}

void CurvesTest::daylightSavingDoesNotMoveTheWeather() {
    const std::string regions = R"("regions": [{"id": "world", "climate":
        {"temperature": {"day": [["sunrise", 0], ["15:00", 10]]}}}])";
    TestWorld standard(regions);
    TestWorld saving(R"("site": {"daylight_saving": {"start": {"month": 3, "week": 2},
        "end": {"month": 11, "week": 1}}}, )" +
                     regions);
    const GameTime change = standard.at("2026-03-08T02:00");
    for (const GameTime time : {change - hourMs, change + hourMs, change + 100 * earthDayMs}) {
        QVERIFY(saving.sample({time}) == standard.sample({time}));
    }
}

void CurvesTest::customValuesAndResponsesAreSampled() {
    TestWorld world(R"("values": [{"id": "radiation", "max": 100}],
        "regions": [{"id": "world", "climate": {"radiation": 25}}],
        "responses": [
          {"id": "clicks", "input": "radiation", "keys": [[0, 0, "linear"], [50, 10]]},
          {"id": "glow", "input": "clicks", "keys": [[0, "#000000", "linear"], [10, "#ff0000"]]}])");
    QCOMPARE(world.value("clicks", 0), 5.0);
    QCOMPARE(world.value("glow.r", 0), 0.5);
    QCOMPARE(world.value("glow.g", 0), 0.0);
}

ALMANAC_TEST(CurvesTest)
#include "curves_test.moc"
