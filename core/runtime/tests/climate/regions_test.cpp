#include "runtime/regions/region_set.h"
#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

#include <rapidcheck.h>

using namespace almanac;
using namespace almanac::testing;

class RegionsTest : public QObject {
    Q_OBJECT

private slots:
    void unsetValuesFallThroughToWhatLiesBeneath();
    void overlappingVolumesDoNotSnap();
    void shapesCountFullyInsideAndFadeOutside();
    void theIndexFindsWhatASearchOfAllFinds();
    void anglesAndColoursBlendProperly();
    void airCoolsAndThinsWithHeight();
    void theRegionsThresholdSplitsRainFromSnow();
    void aCaveHasNoRainEvenInAStorm();
    void aCurveReplacesADerivation();
    void aRegionMayHaveItsOwnSunAndClock();
    void airMassesHaveTheirAuthoredSize();
    void anExplanationEndsOnTheValue();
};

void RegionsTest::unsetValuesFallThroughToWhatLiesBeneath() {
    TestWorld world(R"("regions": [
        {"id": "world", "climate": {"fog": 1, "humidity": 0.1, "temperature": 1}},
        {"id": "b", "priority": 1, "shape": {"sphere": {"radius": 50}}, "climate": {"fog": 3}},
        {"id": "a", "priority": 1, "shape": {"sphere": {"radius": 100}},
         "climate": {"fog": 2, "humidity": 0.2}},
        {"id": "off", "priority": 9, "enabled": false, "climate": {"fog": 9}}])");
    QCOMPARE(world.value("fog", 0), 3.0);
    QCOMPARE(world.value("humidity", 0), 0.2);
    QCOMPARE(world.value("temperature", 0), 1.0);
    QCOMPARE(world.value("fog", 0, {75, 0, 0}), 2.0);
    QCOMPARE(world.value("fog", 0, {200, 0, 0}), 1.0);
}

void RegionsTest::overlappingVolumesDoNotSnap() {
    TestWorld world(R"("regions": [
        {"id": "a", "blend_distance": 20, "shape": {"box": {"size": [100, 100, 100]}},
         "climate": {"fog": 0.2}},
        {"id": "b", "priority": 1, "blend_distance": 20,
         "shape": {"sphere": {"center": [100, 0, 0], "radius": 40}}, "climate": {"fog": 0.8}}])");
    const auto read = [&](double x) { return world.value("fog", 0, {x, 0, 0}); };
    QVERIFY(largestStep(-100.0, 200.0, 0.1, read) <= 0.006);
    QNEAR(read(55), 0.2 * 0.84375 * (1 - 0.84375) + 0.8 * 0.84375, 1e-12);
}

void RegionsTest::shapesCountFullyInsideAndFadeOutside() {
    const Volume box(Box{{}, {200, 20, 20}, 45}, 10);
    QCOMPARE(box.weight({60, 0, 60}), 1.0);
    QCOMPARE(box.weight({60, 0, -60}), 0.0);
    QCOMPARE(box.weight({0, 15, 0}), 0.5);

    const Volume hook(Polygon{{{0, 0}, {100, 0}, {100, 30}, {30, 30}, {30, 100}, {0, 100}}, 0, 50},
                      10);
    QCOMPARE(hook.weight({15, 10, 80}), 1.0);
    QCOMPARE(hook.weight({70, 10, 70}), 0.0);
    QCOMPARE(hook.weight({35, 10, 80}), 0.5);
    QCOMPARE(hook.weight({15, 55, 80}), 0.5);
    QCOMPARE(hook.weight(hook.insidePoint()), 1.0);
}

void RegionsTest::theIndexFindsWhatASearchOfAllFinds() {
    QVERIFY(rc::check([](const std::vector<std::array<std::int8_t, 4>>& shapes) {
        std::vector<Region> regions;
        for (const auto& [x, z, size, turn] : shapes) {
            const Vec3 center{1.0 * x, 0, 1.0 * z};
            const double extent = std::abs(size) + 1.0;
            const Shape shape = turn % 2 == 0 ? Shape(Sphere{center, extent})
                                              : Box{center, {extent, 9, 30}, 1.0 * turn, 20, 10};
            regions.push_back({.shape = shape, .blendMetres = 7});
        }
        const PlacedRegions placed(regions);
        const Vec3 point{1.0 * *rc::gen::inRange(-128, 128), 0, 1.0 * *rc::gen::inRange(-128, 128)};
        Cover cover;
        RegionSet(placed).cover(point, cover);
        std::vector<std::uint32_t> expected;
        for (std::uint32_t region = 0; region < regions.size(); ++region) {
            if (placed.volumes[region].weight(point) > 0) {
                expected.push_back(region);
            }
        }
        RC_ASSERT(std::ranges::equal(cover, expected, {}, &Covering::region));
    }));
}

void RegionsTest::anglesAndColoursBlendProperly() {
    TestWorld world(R"("regions": [
        {"id": "world", "climate": {"wind_direction": 340, "fog_color": "#000000"}},
        {"id": "x", "blend_distance": 20, "shape": {"sphere": {"radius": 10}},
         "climate": {"wind_direction": 40, "fog_color": "#ffffff"}}])");
    QNEAR(world.value("wind_direction", 0, {20, 0, 0}), 10, 1e-9);
    QNEAR(world.value("fog_color.g", 0, {20, 0, 0}), 0.5, 1e-9);
}

void RegionsTest::airCoolsAndThinsWithHeight() {
    TestWorld world(R"("regions": [{"id": "world"}, {"id": "x", "settings": {"lapse_rate": 10},
        "shape": {"box": {"center": [5000, 0, 0], "size": [100, 9000, 100]}}}])");
    QNEAR(world.value("temperature", 0, {0, 1000, 0}), 8.5, 1e-9);
    QNEAR(world.value("temperature", 0, {5000, 1000, 0}), 5, 1e-9);
    // The International Standard Atmosphere has 898.75 hPa at 1,000 m.
    QNEAR(world.value("pressure", 0, {0, 1000, 0}), 898.75, 0.1);
    QNEAR(TestWorld(R"("site": {"elevation": 1000})").value("pressure", 0), 898.75, 0.1);
}

void RegionsTest::theRegionsThresholdSplitsRainFromSnow() {
    TestWorld world(R"("regions": [
        {"id": "world", "climate": {"precipitation": 4, "temperature": 1}},
        {"id": "x", "settings": {"snow_threshold": 5}, "shape": {"sphere": {"radius": 10}}}])");
    QCOMPARE(world.value("snow", 0), 4.0);
    QCOMPARE(world.value("snow", 0, {50, 0, 0}), 2.0);
    QCOMPARE(world.value("rain", 0, {50, 0, 0}), 2.0);
}

void RegionsTest::aCaveHasNoRainEvenInAStorm() {
    TestWorld world(R"("regions": [{"id": "cave", "shape": {"sphere": {"radius": 10}},
        "limits": {"precipitation": {"at_most": 0}}}],
        "timelines": [{"id": "t", "start": "2026-06-01", "clips": [
          {"length": 36000, "effects": {"rain": {"set": 9}}},
          {"at": 72000, "length": 60, "ignore_limits": true, "effects": {"rain": {"set": 2}}}]}])");
    QCOMPARE(world.value("rain", "2026-06-01T05:00"), 0.0);
    QCOMPARE(world.value("wetness", "2026-06-01T05:00"), 0.0);
    QCOMPARE(world.value("rain", "2026-06-01T05:00", {20, 0, 0}), 9.0);
    QCOMPARE(world.value("wetness", "2026-06-01T05:00", {20, 0, 0}), 1.0);
    QCOMPARE(world.value("rain", "2026-06-01T20:00"), 2.0);
}

void RegionsTest::aCurveReplacesADerivation() {
    TestWorld world(R"("regions": [{"id": "world", "climate": {"fog": 3.912}},
        {"id": "x", "shape": {"sphere": {"radius": 10}}, "climate": {"visibility": 50},
         "limits": {"visibility": {"scale": 2}}}])");
    QNEAR(world.value("visibility", 0, {20, 0, 0}), 1000, 25);
    QCOMPARE(world.value("visibility", 0), 100.0);
}

void RegionsTest::aRegionMayHaveItsOwnSunAndClock() {
    TestWorld world(R"("regions": [
        {"id": "world", "climate": {"temperature": {"day": [["00:00", 0], ["12:00", 10]]}}},
        {"id": "x", "blend_distance": 50, "shape": {"sphere": {"radius": 10}},
         "place": {"latitude": -45, "longitude": 180, "utc_offset_hours": 12}}])");
    QCOMPARE(world.value("temperature", "2026-06-21T12:00", {100, 0, 0}), 10.0);
    QNEAR(world.value("sun_elevation", "2026-06-21T12:00", {100, 0, 0}), 68.4, 0.1);
    QCOMPARE(world.value("temperature", "2026-06-21T12:00"), 0.0);
    QNEAR(world.value("sun_elevation", "2026-06-21T12:00"), -68.4, 0.1);
    QCOMPARE(world.placeAt({}).latitude, -45.0);
    const auto read = [&](double x) { return world.value("temperature", 0, {x, 0, 0}); };
    QVERIFY(largestStep(0.0, 100.0, 0.1, read) < 0.04);
}

void RegionsTest::airMassesHaveTheirAuthoredSize() {
    TestWorld world(R"("regions": [{"id": "world", "air_masses": {"temperature": 3}}])");
    constexpr int days = 36500;
    double sum = 0;
    double squares = 0;
    for (int day = 0; day < days; ++day) {
        const double departure = world.value("temperature", day * (earthDayMs + hourMs)) - 15;
        sum += departure;
        squares += departure * departure;
    }
    QNEAR(sum / days, 0, 0.1);
    QNEAR(std::sqrt(squares / days), 3, 0.1);
    QCOMPARE(world.value("humidity", earthDayMs), 0.5);
}

void RegionsTest::anExplanationEndsOnTheValue() {
    TestWorld world(templatePack("sample"));
    for (const char* time : {"2026-09-19T15:00", "2026-06-23T12:00", "2026-01-20T03:00"}) {
        const Query query{world.at(time), {260, 30, 190}, 0.25};
        const Sample sample = world.sample(query);
        for (std::size_t index = 0; index < sample.values.size(); ++index) {
            QNEAR(world.explain(query, static_cast<Channel>(index)).back().value,
                  sample.values[index], 1e-9);
        }
    }
    std::vector<std::string> regions;
    for (const Explanation& step : world.explain({0, {260, 0, 190}}, channel::Humidity)) {
        if (step.source == Explanation::Source::Region) {
            regions.push_back(step.id);
        }
    }
    QCOMPARE(regions, (std::vector<std::string>{"world", "coast", "marsh"}));
}

ALMANAC_TEST(RegionsTest)
#include "regions_test.moc"
