#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::testing;

class GroundTest : public QObject {
    Q_OBJECT

private slots:
    void waterComesAndGoesInOrder();
    void groundDriesFasterInSunWarmthAndWind();
    void snowBuildsSettlesAndMeltsIntoWetness();
    void theSnowLineFollowsHeight();
    void winterSnowIsGoneInJuly();
    void snowLiesOnlyAfterItFallsAndNeverJumps();
    void dustGathersAndRainWashesItOff();
    void aShortDayHasItsOwnWintersAndPuddles();
};

namespace {

/// Four hours of something from noon on 1 June, in a constant climate.
std::string fourHoursOf(const std::string& effects, const std::string& region = "") {
    return R"("regions": [{"id": "w")" + region + R"(}], "timelines": [{"id": "t",
        "start": "2026-06-01T12:00", "clips": [{"length": 14400, "effects": {)" +
           effects + "}}]}]";
}

/// The first time from `from` on at which a value is, or is not, above zero.
GameTime firstTime(TestWorld& world, const char* name, bool above, GameTime from,
                   GameTime step = minuteMs) {
    for (int count = 0; count < 100'000; ++count, from += step) {
        if ((world.value(name, from) > 0) == above) {
            break;
        }
    }
    return from;
}

GameTime dryingTime(const std::string& region) {
    TestWorld world(fourHoursOf(R"("precipitation": {"set": 5})", region));
    const GameTime end = world.at("2026-06-01T16:00");
    return firstTime(world, "wetness", false, end) - end;
}

const char* const snowyWinters =
    R"("weathers": [{"id": "fall", "effects": {"precipitation": {"set": 1}}}],
    "regions": [{"id": "w", "chances": {"fall": 0.1},
                 "climate": {"temperature": {"year": [["01-15", -10], ["07-15", 20]]}}}])";

} // namespace

void GroundTest::waterComesAndGoesInOrder() {
    TestWorld world(fourHoursOf(R"("precipitation": {"set": 3})"));
    const GameTime start = world.at("2026-06-01T12:00");
    const GameTime dark = firstTime(world, "wetness", true, start - earthDayMs);
    const GameTime puddled = firstTime(world, "puddles", true, start - earthDayMs);
    const GameTime flowing = firstTime(world, "runoff", true, start - earthDayMs);
    QVERIFY(start <= dark && dark < puddled && puddled < flowing && flowing < start + 2 * hourMs);

    const GameTime still = firstTime(world, "runoff", false, flowing);
    const GameTime drained = firstTime(world, "puddles", false, flowing);
    const GameTime dry = firstTime(world, "wetness", false, flowing);
    QVERIFY(start + 4 * hourMs <= still && still + hourMs < drained && drained + hourMs < dry);
    QCOMPARE(world.value("wetness", drained - 2 * minuteMs), 1.0);
    QVERIFY(dry < start + earthDayMs);
}

void GroundTest::groundDriesFasterInSunWarmthAndWind() {
    const GameTime shade = dryingTime(R"(, "climate": {"sunlight": 0})");
    QVERIFY(dryingTime(R"(, "climate": {"sunlight": 80000})") < shade - hourMs);
    QVERIFY(dryingTime(R"(, "climate": {"sunlight": 0, "temperature": 30})") < shade - hourMs);
    QVERIFY(dryingTime(R"(, "climate": {"sunlight": 0, "wind_speed": 8})") < shade - hourMs);
    QVERIFY(dryingTime(R"(, "climate": {"sunlight": 0}, "settings": {"dry_hours": 20})") >
            shade + 10 * hourMs);
}

void GroundTest::snowBuildsSettlesAndMeltsIntoWetness() {
    TestWorld world(fourHoursOf(R"("precipitation": {"set": 5})", R"(, "climate": {"temperature":
        {"year": [["05-01", -5, "step"], ["06-20", 6, "step"]]}})"));
    QCOMPARE(world.value("snow_depth", "2026-06-01T11:59"), 0.0);
    QNEAR(world.value("snow_depth", "2026-06-01T14:00"), 0.1, 0.01);
    QNEAR(world.value("snow_depth", "2026-06-01T16:00"), 0.2, 0.01);
    QNEAR(world.value("snow_depth", "2026-06-19"), 0.058, 0.01);
    QCOMPARE(world.value("wetness", "2026-06-19"), 0.0);
    QCOMPARE(world.value("wetness", "2026-06-20T08:00"), 1.0);
    QCOMPARE(world.value("snow_depth", "2026-06-22"), 0.0);
}

void GroundTest::theSnowLineFollowsHeight() {
    TestWorld world(snowyWinters);
    QCOMPARE(world.value("snow_depth", "2026-05-01"), 0.0);
    QVERIFY(world.value("snow_depth", "2026-05-01", {0, 1500, 0}) > 0.3);
    const GameTime may = world.at("2026-05-01");
    QVERIFY(largestStep(0.0, 1500.0, 1.0, [&](double y) {
                return world.value("snow_depth", may, {0, y, 0});
            }) < 0.005);
}

void GroundTest::winterSnowIsGoneInJuly() {
    TestWorld world(snowyWinters);
    for (const std::string year : {"1000", "2026", "2027", "2500"}) {
        QVERIFY(world.value("snow_depth", year + "-01-31") > 0.2);
        QCOMPARE(world.value("snow_depth", year + "-07-15"), 0.0);
    }
}

void GroundTest::snowLiesOnlyAfterItFallsAndNeverJumps() {
    TestWorld world(snowyWinters);
    double depth = world.value("snow_depth", 0);
    GameTime lastFall = 0;
    for (GameTime time = 0; time < 3 * testYearMs; time += 10 * minuteMs) {
        const Sample& now = world.sample({time});
        lastFall = now[channel::Precipitation] > 0 ? time : lastFall;
        QVERIFY(now[channel::SnowDepth] <= depth + 1e-6 || time - lastFall <= 3 * hourMs);
        QNEAR(now[channel::SnowDepth], depth, 0.01);
        depth = now[channel::SnowDepth];
    }
}

void GroundTest::dustGathersAndRainWashesItOff() {
    TestWorld world(R"("timelines": [{"id": "t", "start": "2026-06-01T12:00", "clips": [
        {"length": 7200, "effects": {"dustfall": {"set": 1}}},
        {"at": 259200, "length": 7200, "effects": {"precipitation": {"set": 2}}}]}])");
    QCOMPARE(world.value("dust_cover", "2026-06-01T11:59"), 0.0);
    QNEAR(world.value("dust_cover", "2026-06-01T14:00"), 0.5, 0.01);
    QNEAR(world.value("dust_cover", "2026-06-04T11:00"), 0.4, 0.02);
    QNEAR(world.value("dust_cover", "2026-06-04T15:00"), 0, 1e-9);
}

void GroundTest::aShortDayHasItsOwnWintersAndPuddles() {
    TestWorld world(templatePack("alien"));
    const GameTime year = 28 * world.pack().calendar().dayMs();
    double deepest = 0;
    int wet = 0;
    int dry = 0;
    for (GameTime time = 0; time < 4 * year; time += minuteMs) {
        const Sample& now = world.sample({time});
        deepest = std::max(deepest, now[channel::SnowDepth]);
        wet += now[channel::Puddles] > 0 ? 1 : 0;
        dry += now[channel::Wetness] + now[channel::SnowDepth] == 0 ? 1 : 0;
    }
    QVERIFY(deepest > 0.1);
    QVERIFY(wet > 100);
    QVERIFY(dry > 500);
}

ALMANAC_TEST(GroundTest)
#include "ground_test.moc"
