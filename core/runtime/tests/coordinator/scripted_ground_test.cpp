#include "runtime/tests/support/valleys.h"
#include "testing/testing.h"

namespace almanac::testing::valleys {

/// What the game and the calendar do to the ground, wherever anyone stands.
class ScriptedGroundTest : public QObject {
    Q_OBJECT

    static Coordinator afterHalfADayOfPrecipitation() {
        Coordinator game(pack());
        game.teleportObserver(frozen);
        playFor(game, overrideOf(channel::Precipitation, 5), 12);
        return game;
    }

private slots:
    void whatFallsIsSnowOnlyWhereItIsCold() {
        Coordinator game = afterHalfADayOfPrecipitation();
        QCOMPARE(snowAt(game, mild), 0.0);
        QCOMPARE(game.sample(mild)[channel::Puddles], 1.0);
        QNEAR(snowAt(game, frozen), 0.58, 0.02);
        QNEAR(snowAt(game, {0, 2500, 0}), 0.58, 0.02);
    }

    void snowLiesThroughJumpsOfTheClock() {
        Coordinator game = afterHalfADayOfPrecipitation();
        const GameTime evening = game.time();
        const double depth = snowAt(game, frozen);
        game.setTimeOfDay(22 * hourMs);
        QNEAR(snowAt(game, frozen), depth, 0.02);
        game.setTimeOfDay(12 * hourMs);
        QNEAR(snowAt(game, frozen), depth / 2, 0.02);
        QCOMPARE(game.sample(frozen)[channel::Snow], 0.0);
        game.setTime(evening);
        QCOMPARE(snowAt(game, frozen), depth);
        game.forgetPast();
        QCOMPARE(snowAt(game, frozen), 0.0);
    }

    void playingOnFromEarlierUndoesWhatCameLater() {
        Coordinator game = afterHalfADayOfPrecipitation();
        game.skip(-6 * hourMs);
        const double depth = snowAt(game, frozen);
        game.advance(realSeconds(360));
        QVERIFY(snowAt(game, frozen) < depth && snowAt(game, frozen) > 0.9 * depth);
    }

    void aPastThatLetsNothingFallChangesNothing() {
        Coordinator game = afterHalfADayOfPrecipitation();
        const double depth = snowAt(game, frozen);
        Override pollen = overrideOf(*game.pack().values().findChannel("pollen"), 1);
        pollen.alreadyMs = 12 * hourMs;
        game.push(pollen);
        game.push(overrideOf(channel::Precipitation, 9));
        QCOMPARE(snowAt(game, frozen), depth);
    }

    void snowStaysWhereItFell() {
        Coordinator game(pack());
        const Vec3 there = frozen + Vec3{5000, 0, 0};
        const Handle handle =
            game.push(within(overrideOf(channel::Precipitation, 5), frozen, 500, 50));
        game.advance(realSeconds(360));
        const double depth = snowAt(game, frozen);
        QNEAR(depth, 0.29, 0.01);
        QCOMPARE(snowAt(game, frozen + Vec3{551, 0, 0}), 0.0);
        game.moveOverride(handle, there);
        QCOMPARE(snowAt(game, frozen), depth);
        QCOMPARE(snowAt(game, there), 0.0);
        game.advance(realSeconds(180));
        QNEAR(snowAt(game, frozen), depth, 0.01);
        QNEAR(snowAt(game, there), depth / 2, 0.01);
        QCOMPARE(snowAt(game, frozen + Vec3{2500, 0, 0}), 0.0);
    }

    void everySphereOfRainHasItsPuddles() {
        Coordinator game(pack());
        for (int sphere = 0; sphere < 64; ++sphere) {
            game.push(within(overrideOf(channel::Precipitation, 5), {0, 0, -500.0 * sphere}, 100));
        }
        game.advance(realSeconds(180));
        for (int sphere = 0; sphere < 64; ++sphere) {
            QCOMPARE(game.sample({0, 0, -500.0 * sphere})[channel::Puddles], 1.0);
            QCOMPARE(game.sample({0, 0, 250 - 500.0 * sphere})[channel::Wetness], 0.0);
        }
    }

    void anOverridePushedAnewInEveryFrameIsOneEpisode() {
        Coordinator game(pack());
        for (int frame = 0; frame < 7200; ++frame) {
            playFor(game, overrideOf(channel::Precipitation, 5 + frame % 3 * 0.01), 12.0 / 7200);
        }
        QNEAR(snowAt(game, frozen), 0.58, 0.02);
        QVERIFY(game.save().size() < 3000);
    }

    void aBlizzardLeavesSnowAlongItsTrack() {
        TestWorld world(pack());
        QNEAR(world.value("snow_depth", "2027-02-03T12:00", frozen), 0.29, 0.04);
        QVERIFY(world.value("snow_depth", "2027-02-03T12:00", {16'000, 0, 0}) > 0.1);
        QCOMPARE(world.value("snow_depth", "2027-02-03T12:00", {20'000, 0, 4000}), 0.0);
        QCOMPARE(world.value("snow_depth", "2027-01-31T12:00", frozen), 0.0);
    }

    void snowThatIsClearedStaysGone() {
        const PackPtr cleared = packOf(members(R"(, {"id": "plough", "start": "2027-01-12T06:00",
            "clips": [{"length": 86400, "fade_out": 3600, "effects": {"snow_depth": {"set": 0}}}]})"));
        Coordinator byClip(cleared);
        Coordinator byOverride(pack());
        byClip.skip(3 * earthDayMs);
        byOverride.skip(2 * earthDayMs);
        QVERIFY(snowAt(byOverride, snowy) > 0.5);
        playFor(byOverride, overrideOf(channel::SnowDepth, 0), 24);
        const GameTime end = byClip.time();
        const GameTime falls = byClip.sampler().nextSpell(snowy, 0, end, end + testYearMs)->start;
        for (Coordinator* game : {&byClip, &byOverride}) {
            game->setTime(falls - hourMs);
            QCOMPARE(snowAt(*game, snowy), 0.0);
            game->skip(3 * hourMs);
            QVERIFY(snowAt(*game, snowy) > 0.03 && snowAt(*game, snowy) < 0.1);
        }
    }

    void anAdditionToTheGroundIsMadeOnceAndAtOnce() {
        Coordinator game(pack());
        game.setRate(0);
        const Handle handle = game.push({.target = channel::SnowDepth,
                                         .op = Op::Add,
                                         .amount = {0.4},
                                         .fadeIn = realSeconds(2)});
        game.advance(realSeconds(1));
        QNEAR(snowAt(game, frozen), 0.2, 1e-6);
        game.advance(realSeconds(5));
        game.setRate(60);
        game.advance(realSeconds(120));
        QNEAR(snowAt(game, frozen), 0.4, 0.01);
        game.release(handle);
        QNEAR(snowAt(game, frozen), 0.4, 0.01);
        game.release(game.push(within(overrideOf(channel::SnowDepth, 0), frozen, 3)));
        QCOMPARE(snowAt(game, frozen), 0.0);
        QNEAR(snowAt(game, frozen + Vec3{4, 0, 0}), 0.4, 0.01);
    }

    void anAmountAndAWeightChangeInPlace() {
        Coordinator game(pack());
        const Handle handle = game.push(overrideOf(channel::Precipitation, 0));
        for (int frame = 1; frame <= 3600; ++frame) {
            game.adjustOverride(handle, {frame / 360.0}, 0.5);
            QCOMPARE(game.sample(frozen)[channel::Snow], frame / 720.0);
            game.advance(realSeconds(0.1));
        }
        QNEAR(snowAt(game, frozen), 0.145, 0.01);
        QVERIFY(game.overrides().front().marks.size() < 40);
    }

    void aTemperatureThatIsSetHoldsAtEveryHeight() {
        Coordinator game(pack());
        game.push(overrideOf(channel::Temperature, 8));
        playFor(game, overrideOf(channel::Precipitation, 5), 6);
        QCOMPARE(snowAt(game, {0, 3000, 0}), 0.0);
        QCOMPARE(game.sample({0, 3000, 0})[channel::Puddles], 1.0);
    }

    void aFrontDoesNotDelayWhatTheGameDoes() {
        Coordinator game(packOf(members("", R"(, "nature": {"front_minutes": 120})")));
        QVERIFY(game.pack().model().front.crossingMs > 0);
        game.push(overrideOf(channel::Precipitation, 5));
        for (const double x : {-3333.0, 0.0, 1234.0}) {
            QCOMPARE(game.sample({x, 0, 0})[channel::Wetness], 0.0);
        }
        game.advance(realSeconds(3));
        for (const double x : {-3333.0, 0.0, 1234.0}) {
            QNEAR(game.sample({x, 0, 0})[channel::Wetness], 0.5, 0.01);
        }
    }

    void snowThatNeverMeltsIsSteady() {
        for (const double rate : {0.02, 0.06, 0.1, 0.5}) {
            TestWorld world(R"("regions": [{"id": "w", "climate": {"temperature": -20,
                "precipitation": )" +
                            std::to_string(rate) + "}}]");
            const double depth = world.value("snow_depth", 0);
            QVERIFY(depth > 0.4);
            for (GameTime time = 0; time < 3 * testYearMs; time += 5 * earthDayMs) {
                QNEAR(world.value("snow_depth", time), depth, 0.01 * depth);
            }
        }
    }

    void theSnowLineHasNoTerraces() {
        TestWorld world(R"("weathers": [{"id": "fall", "effects": {"precipitation": {"set": 1}}}],
            "regions": [{"id": "w", "chances": {"fall": 0.1},
                         "climate": {"temperature": {"year": [["01-15", -10], ["07-15", 20]]}}}])");
        double last = 0;
        for (GameTime time = world.at("2026-05-01"); time < world.at("2026-05-06");
             time += hourMs) {
            double line = 0;
            while (world.value("snow_depth", time, {0, line, 0}) < 1e-3) {
                line += 2;
            }
            QVERIFY(last == 0 || line - last <= 18);
            last = line;
        }
    }
};

ALMANAC_TEST(ScriptedGroundTest)

} // namespace almanac::testing::valleys

#include "scripted_ground_test.moc"
