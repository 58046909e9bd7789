#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::testing;

class OverridesTest : public QObject {
    Q_OBJECT

private slots:
    void anOverrideFadesInAndBackToNature();
    void anInterruptedFadeDoesNotJump();
    void overridesDoMoreThanReplace();
    void overridesExpireAndGoWithTheirOwner();
    void aSphereMovesWithItsOverride();
    void worldsFromOnePackShareNothing();
    void aClipHoldsUntilReleased();
    void aTimelineLoopsInItsRegionAndWetsIt();
    void scriptedRainWetsTheGroundWhichThenDries();
    void aStormThatTheGameStartsWetsItsTrack();
    void aMissionStartsInOldRainAndHoldsTheTimeOfDay();
    void overriddenWindCarriesTheClouds();
    void walkingCatchesUpAndTeleportingDoesNot();
    void shelterLeavesTheOutdoorValuesAvailable();
    void levelsStreamRegionsInAndOut();
};

namespace {

const char* const quietWorld = R"("clock": {"start": "2026-06-01T12:00"},
    "weathers": [{"id": "rain", "layer": "wet", "effects": {"precipitation": {"set": 4}}}],
    "regions": [{"id": "world", "climate": {"wind_speed": 5, "wind_direction": 270}},
      {"id": "cave", "shape": {"sphere": {"center": [900, 0, 0], "radius": 20}},
       "limits": {"precipitation": {"at_most": 0}}},
      {"id": "marsh", "shape": {"sphere": {"center": [500, 0, 0]}}, "climate": {"fog": 0.9},
       "catch_up": {"fog": 0.1}}],
    "timelines": [
      {"id": "boss", "clock": "real", "clips": [{"length": 6, "fade_in": 2, "fade_out": 4,
        "hold": true, "force": "rain"}, {"at": 1000, "length": 9, "effects": {"fog": {"set": 7}}}]},
      {"id": "pulse", "clock": "real", "loop_seconds": 10, "region": "marsh",
       "clips": [{"length": 4, "effects": {"precipitation": {"set": 30}}}]},
      {"id": "squall", "clips": [{"length": 36000, "force": "rain",
        "storm": {"path": [[-1000, 0], [1000, 0]], "radius": 600}}]}])";

Override timelineNamed(const Coordinator& game, std::string_view id) {
    return {.kind = Override::Kind::Timeline, .target = game.pack().findTimeline(id).value()};
}

} // namespace

void OverridesTest::anOverrideFadesInAndBackToNature() {
    Coordinator game(packOf(quietWorld));
    const Handle handle = game.push(overrideOf(channel::Fog, 8, 4));
    QCOMPARE(game.observed()[channel::Fog], 0.0);
    game.advance(realSeconds(1));
    QCOMPARE(game.observed()[channel::Fog], 2.0);
    game.advance(realSeconds(100));
    QVERIFY(game.release(handle));
    game.advance(realSeconds(1));
    QCOMPARE(game.observed()[channel::Fog], 6.0);
    game.advance(realSeconds(3));
    QVERIFY(game.overrides().empty());
    QVERIFY(!game.release(handle));
    QVERIFY(game.observed() == Sampler(packOf(quietWorld)).sample({game.time()}));
}

void OverridesTest::anInterruptedFadeDoesNotJump() {
    Coordinator game(packOf(quietWorld));
    const Handle rain = game.push(overrideOf(channel::Precipitation, 1, 10));
    game.advance(realSeconds(4));
    QCOMPARE(game.observed()[channel::Rain], 0.4);
    game.release(rain);
    game.push(overrideOf(channel::Fog, 1, 10));
    QCOMPARE(game.observed()[channel::Rain], 0.4);
    QVERIFY(largestStep(0, 700, 1, [&](int) {
                game.advance(realSecondNs / 60);
                return game.observed()[channel::Rain] + game.observed()[channel::Fog];
            }) < 0.002);
}

void OverridesTest::overridesDoMoreThanReplace() {
    Coordinator game(packOf(quietWorld));
    const Handle thin = game.push(overrideOf(channel::Fog, 0.1));
    game.push({.target = channel::Fog, .op = Op::AtMost, .amount = {0.2}, .priority = 5});
    QCOMPARE(game.observed()[channel::Fog], 0.1);
    game.release(thin);
    QCOMPARE(game.sample({500, 0, 0})[channel::Fog], 0.2);
    game.push({.target = channel::Fog, .op = Op::Scale, .amount = {10}, .priority = 6});
    game.push({.target = channel::Fog, .op = Op::Add, .amount = {100}, .priority = -1});
    QCOMPARE(game.observed()[channel::Fog], 2.0);
}

void OverridesTest::overridesExpireAndGoWithTheirOwner() {
    Coordinator game(packOf(quietWorld));
    game.push({.target = channel::Fog,
               .amount = {4},
               .fadeOut = realSeconds(2),
               .lifetime = realSeconds(5)});
    game.push({.target = channel::Hail, .amount = {1}, .owner = 42});
    game.advance(realSeconds(6));
    QCOMPARE(game.observed()[channel::Fog], 2.0);
    game.releaseOwner(42);
    QCOMPARE(game.observed()[channel::Hail], 0.0);
    QCOMPARE(game.overrides().size(), 1U);
}

void OverridesTest::aSphereMovesWithItsOverride() {
    Coordinator game(packOf(quietWorld));
    const Handle handle = game.push(
        {.target = channel::FogColor, .amount = {1, 0, 0}, .sphere = OverrideSphere{{}, 10, 10}});
    QCOMPARE(game.observed().color(channel::FogColor), (Rgb{1, 0, 0}));
    QVERIFY(game.moveOverride(handle, {15, 0, 0}));
    QCOMPARE(game.observed()[channel::FogColor], 0.9);
}

void OverridesTest::worldsFromOnePackShareNothing() {
    const PackPtr pack = packOf(quietWorld);
    Coordinator changed(pack);
    Coordinator other(pack);
    const Sample before = other.observed();
    changed.push(overrideOf(channel::Precipitation, 9));
    changed.setRegionEnabled(*changed.findRegion("world"), false);
    changed.advance(realSeconds(60));
    QVERIFY(other.sample({}) == before);
    QCOMPARE(changed.observed()[channel::Rain], 9.0);
}

void OverridesTest::aClipHoldsUntilReleased() {
    Coordinator game(packOf(quietWorld));
    const Handle boss = game.push(timelineNamed(game, "boss"));
    game.setRate(0);
    game.advance(realSeconds(1));
    QCOMPARE(game.observed()[channel::Rain], 2.0);
    game.advance(realSeconds(998));
    QCOMPARE(game.observed()[channel::Rain], 4.0);
    game.release(boss);
    game.advance(realSeconds(3));
    QCOMPARE(game.observed()[channel::Rain], 1.0);
    QCOMPARE(game.observed()[channel::Fog], 0.0);
    game.advance(realSeconds(1));
    QVERIFY(game.overrides().empty());
}

void OverridesTest::aTimelineLoopsInItsRegionAndWetsIt() {
    Coordinator game(packOf(quietWorld));
    game.push(timelineNamed(game, "pulse"));
    game.advance(realSeconds(1003));
    QCOMPARE(game.sample({500, 0, 0})[channel::Rain], 30.0);
    QCOMPARE(game.sample({500, 0, 0})[channel::Wetness], 1.0);
    QCOMPARE(game.observed()[channel::Rain] + game.observed()[channel::Wetness], 0.0);
    game.advance(realSeconds(2));
    QCOMPARE(game.sample({500, 0, 0})[channel::Rain], 0.0);
}

void OverridesTest::scriptedRainWetsTheGroundWhichThenDries() {
    Coordinator game(packOf(quietWorld));
    const Handle rain = game.push(overrideOf(channel::Precipitation, 5));
    const auto wetness = [&](int) {
        game.advance(realSeconds(0.1));
        return game.observed()[channel::Wetness];
    };
    QVERIFY(largestStep(0, 1200, 1, wetness) < 0.02);
    QCOMPARE(game.observed()[channel::Puddles], 1.0);
    QCOMPARE(game.sample({900, 0, 0})[channel::Wetness], 0.0);
    game.release(rain);
    game.advance(realSeconds(60));
    QCOMPARE(game.observed()[channel::Wetness], 1.0);
    game.skip(2 * earthDayMs);
    QVERIFY(game.observed() == Sampler(packOf(quietWorld)).sample({game.time()}));
}

void OverridesTest::aStormThatTheGameStartsWetsItsTrack() {
    Coordinator game(packOf(quietWorld));
    game.push(timelineNamed(game, "squall"));
    game.skip(5 * hourMs);
    QNEAR(game.sampler().storms(game.time()).front().center.x, 0, 1e-6);
    game.skip(5 * hourMs + minuteMs);
    QVERIFY(game.overrides().empty());
    QCOMPARE(game.observed()[channel::Wetness], 1.0);
    QCOMPARE(game.sample({0, 0, 2000})[channel::Wetness], 0.0);
}

void OverridesTest::aMissionStartsInOldRainAndHoldsTheTimeOfDay() {
    Coordinator game(packOf(quietWorld));
    game.push({.kind = Override::Kind::Force,
               .amount = {1},
               .fadeIn = realSeconds(9),
               .alreadyMs = 3 * hourMs});
    game.holdTimeOfDay();
    QCOMPARE(game.observed()[channel::Rain], 4.0);
    QVERIFY(game.observed()[channel::Runoff] > 0.3);

    const double noon = game.observed()[channel::SunElevation];
    game.advance(realSeconds(600));
    QCOMPARE(game.observed()[channel::SunElevation], noon);
    QCOMPARE(game.observed()[channel::DayFraction], 0.5);
    game.releaseTimeOfDay(realSeconds(10));
    QCOMPARE(game.observed()[channel::SunElevation], noon);
    game.advance(realSeconds(10));
    QVERIFY(game.observed()[channel::SunElevation] < -10);
}

void OverridesTest::overriddenWindCarriesTheClouds() {
    Coordinator game(packOf(quietWorld));
    game.push(overrideOf(channel::WindSpeed, 25));
    game.advance(realSeconds(2));
    const Vec2 before = game.windDrift();
    game.advance(realSeconds(10.5));
    QNEAR(std::remainder(game.windDrift().x - before.x, driftPeriodMetres) / 10.5, 25, 0.34);
}

void OverridesTest::walkingCatchesUpAndTeleportingDoesNot() {
    Coordinator game(packOf(quietWorld));
    game.moveObserver({500, 0, 0});
    game.advance(realSeconds(2));
    QNEAR(game.observed()[channel::Fog], 0.2, 1e-12);
    game.advance(realSeconds(3));
    game.advance(realSeconds(1));
    QNEAR(game.observed()[channel::Fog], 0.6, 1e-12);
    game.teleportObserver({500, 0, 0});
    QCOMPARE(game.observed()[channel::Fog], 0.9);
}

void OverridesTest::shelterLeavesTheOutdoorValuesAvailable() {
    Coordinator game(packOf(quietWorld));
    game.push(overrideOf(channel::Precipitation, 8));
    game.moveObserver({}, 0.75);
    QCOMPARE(game.observed()[channel::Rain], 2.0);
    QCOMPARE(game.outdoors()[channel::Rain], 8.0);
}

void OverridesTest::levelsStreamRegionsInAndOut() {
    Coordinator game(packOf(quietWorld));
    const std::size_t marsh = *game.findRegion("marsh");
    const std::size_t pond = game.addRegion("pond", marsh, Sphere{{0, 0, 70}, 5}, 0, 3);
    QCOMPARE(game.findRegion("pond"), pond);
    QCOMPARE(game.sample({0, 0, 70})[channel::Fog], 0.9);
    game.setRegionEnabled(pond, false);
    QCOMPARE(game.sample({0, 0, 70})[channel::Fog], 0.0);
    game.setRegionEnabled(pond, true);
    game.removeRegion(pond);
    QCOMPARE(game.sample({0, 0, 70})[channel::Fog], 0.0);
    QVERIFY(game.region(pond) == nullptr);

    QNEAR(game.observed()[channel::SunElevation], 67.1, 0.1);
    game.setSite({.latitude = -45});
    QNEAR(game.observed()[channel::SunElevation], 22.9, 0.1);
}

ALMANAC_TEST(OverridesTest)
#include "overrides_test.moc"
