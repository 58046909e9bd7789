#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::testing;

class TimelinesTest : public QObject {
    Q_OBJECT

private slots:
    void fadesLieInsideTheClip();
    void amountsMayBeKeyed();
    void aRealClockTimelineRunsAtTheUsualPace();
    void timelinesRepeat();
    void forcingSuppressesTheLayerAndWhatCameDuringIt();
    void aLoopingForecastReplacesNature();
    void aHurricaneTravelsWithAnEyeAndCirclingWind();
    void aHurricaneLeavesAWetTrack();
};

namespace {

std::string withTimeline(const std::string& timeline, const std::string& site = "") {
    return site + R"("weathers": [
        {"id": "rain", "layer": "wet", "effects": {"precipitation": {"set": 4}}},
        {"id": "drizzle", "layer": "wet", "effects": {"precipitation": {"set": 0.5}}},
        {"id": "thunder", "during": ["drizzle"]}],
        "regions": [{"id": "world", "chances": {"drizzle": 1, "thunder": 1}},
                    {"id": "x", "blend_distance": 100, "shape": {"sphere": {"center": [500, 0, 0]}}}],
        "timelines": [{"id": "t", "start": "2028-02-29T12:00", )" +
           timeline + "}]";
}

const char* const hurricaneTimeline = R"("clips": [{"length": 36000, "force": "rain",
    "storm": {"path": [[-5000, 0], [5000, 0]], "radius": 2000, "eye_radius": 200, "wind_speed": 40}}])";

} // namespace

void TimelinesTest::fadesLieInsideTheClip() {
    TestWorld world(withTimeline(R"("clips": [{"at": 60, "length": 3600, "fade_in": 600,
        "fade_out": 1200, "effects": {"fog": {"set": 20}}}])"));
    QCOMPARE(world.value("fog", "2028-02-29T12:01"), 0.0);
    QCOMPARE(world.value("fog", "2028-02-29T12:06"), 10.0);
    QCOMPARE(world.value("fog", "2028-02-29T12:41"), 20.0);
    QCOMPARE(world.value("fog", "2028-02-29T12:56"), 5.0);
    QCOMPARE(world.value("fog", "2028-02-29T13:01"), 0.0);
}

void TimelinesTest::amountsMayBeKeyed() {
    TestWorld world(withTimeline(R"("clips": [{"at": 600, "length": 3600,
        "effects": {"temperature": {"add": [[0, 0, "linear"], [3600, -8]]}}}])"));
    QCOMPARE(world.value("temperature", "2028-02-29T12:10"), 15.0);
    QCOMPARE(world.value("temperature", "2028-02-29T12:55"), 9.0);
}

void TimelinesTest::aRealClockTimelineRunsAtTheUsualPace() {
    TestWorld world(withTimeline(R"("clock": "real",
        "clips": [{"length": 10, "effects": {"fog": {"set": 1}}}])"));
    QCOMPARE(world.value("fog", "2028-02-29T12:09"), 1.0);
    QCOMPARE(world.value("fog", "2028-02-29T12:10"), 0.0);
}

void TimelinesTest::timelinesRepeat() {
    const std::string clips = R"(, "clips": [{"length": 60, "effects": {"fog": {"set": 1}}}])";
    TestWorld yearly(withTimeline(R"("yearly": true)" + clips));
    TestWorld weekly(withTimeline(R"("every_days": 7)" + clips));
    QCOMPARE(yearly.value("fog", "2400-02-29T12:00"), 1.0);
    QCOMPARE(yearly.value("fog", "2029-02-28T12:00"), 1.0);
    QCOMPARE(yearly.value("fog", "2029-03-01T12:00"), 0.0);
    QCOMPARE(yearly.value("fog", "2027-02-28T12:00"), 0.0);
    QCOMPARE(weekly.value("fog", "2028-03-14T12:00"), 1.0);
    QCOMPARE(weekly.value("fog", "2028-03-13T12:00"), 0.0);
    QCOMPARE(weekly.value("fog", "2028-02-22T12:00"), 0.0);
}

void TimelinesTest::forcingSuppressesTheLayerAndWhatCameDuringIt() {
    TestWorld world(withTimeline(R"("region": "x",
        "clips": [{"length": 3600, "force": "rain", "intensity": 0.5}])"));
    const GameTime time = world.at("2028-02-29T12:30");
    QCOMPARE(world.sample({time, {500, 0, 0}}).weathers, (std::vector<double>{0.5, 0, 0}));
    QCOMPARE(world.value("rain", time, {500, 0, 0}), 2.0);
    QCOMPARE(world.sample({time, {350, 0, 0}}).weathers, (std::vector<double>{0.25, 0.5, 0.5}));
    QCOMPARE(world.sample({time}).weathers, (std::vector<double>{0, 1, 1}));
}

void TimelinesTest::aLoopingForecastReplacesNature() {
    TestWorld world(withTimeline(R"("every_days": 5, "clips": [
        {"length": 432000, "forbid_all": true}, {"at": 86400, "length": 7200, "force": "rain"}])"));
    const GameTime start = world.at("2028-02-29T12:00");
    std::vector<Spell> expected;
    for (const GameTime day : {1, 6, 11}) {
        expected.push_back({0, start + day * earthDayMs, start + day * earthDayMs + 2 * hourMs});
    }
    QVERIFY(world.forecast({}, start, start + 15 * earthDayMs) == expected);
    QCOMPARE(world.value("rain", start + 5 * earthDayMs), 0.0);
    QCOMPARE(world.naturalSpells({}, start, start + earthDayMs).size(), 2U);
}

void TimelinesTest::aHurricaneTravelsWithAnEyeAndCirclingWind() {
    TestWorld world(withTimeline(hurricaneTimeline));
    const GameTime overhead = world.at("2028-02-29T17:00");
    QVERIFY(world.storms(overhead - 6 * hourMs).empty());
    const ActiveStorm storm = world.storms(overhead + hourMs).front();
    QNEAR(storm.center.x, 1000, 1e-6);
    QNEAR(storm.velocity.x, 1000.0 / 3600, 1e-9);
    QCOMPARE(storm.weather, std::optional<std::size_t>(0));

    QCOMPARE(world.value("rain", overhead), 0.0);
    QCOMPARE(world.value("wind_speed", overhead), 0.0);
    QCOMPARE(world.value("rain", overhead, {0, 0, 300}), 4.0);
    QNEAR(world.value("wind_speed", overhead, {0, 0, 300}), 40, 0.01);
    QCOMPARE(world.value("rain", overhead, {0, 0, 2100}), 0.5);
    // South of the centre the wind is from the west-southwest; in the south, from the
    // east-southeast.
    QNEAR(world.value("wind_direction", overhead, {0, 0, 300}), 250, 0.1);
    TestWorld south(withTimeline(hurricaneTimeline, R"("site": {"latitude": -20}, )"));
    QNEAR(south.value("wind_direction", overhead, {0, 0, 300}), 110, 0.1);
}

void TimelinesTest::aHurricaneLeavesAWetTrack() {
    doc::Document document = documentOf(withTimeline(hurricaneTimeline));
    doc::editRegion(document, "world")->chances.clear();
    TestWorld world(packOf(document));
    QCOMPARE(world.value("wetness", "2028-02-29T14:00", {0, 0, 500}), 0.0);
    QCOMPARE(world.value("wetness", "2028-02-29T21:00", {0, 0, 500}), 1.0);
    QCOMPARE(world.value("wetness", "2028-02-29T21:00", {0, 0, 3000}), 0.0);
    QCOMPARE(world.value("wetness", "2028-03-02T12:00", {0, 0, 500}), 0.0);
}

ALMANAC_TEST(TimelinesTest)
#include "timelines_test.moc"
