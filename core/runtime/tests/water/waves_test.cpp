#include "runtime/tests/water/water_worlds.h"
#include "runtime/water/currents.h"
#include "testing/testing.h"

#include <numbers>

using namespace almanac;
using namespace almanac::testing;

class WavesTest : public QObject {
    Q_OBJECT

    static constexpr Vec2 offshore{5000, 300};

    static double waveHeightIn(double windSpeed, std::string_view body = "sea") {
        Coordinator game(packOf(windyIsland(windSpeed)));
        return seaOf(game, body).waveHeight;
    }

    /// From 13:00 the wind blows at 20 m/s from the other side, with no fade.
    static PackPtr suddenGale() {
        return packOf(windyIsland(6, "", R"(, "timelines": [{"id": "gale",
            "start": "2026-06-01T13:00", "clips": [{"length": 86400, "effects": {
            "wind_speed": {"set": 20}, "wind_direction": {"set": 100}}}]}])"));
    }

    /// The largest change in a frame that the waves' own motion does not explain.
    static double largestJump(Coordinator& game, int frames) {
        double largest = 0;
        Waves before = seaOf(game, "sea").waves;
        for (int frame = 0; frame < frames; ++frame) {
            game.advance(realSecondNs / 30);
            const Waves now = seaOf(game, "sea").waves;
            before.phase = now.phase;
            largest = std::max(largest, std::abs(swellAt(now, offshore).height -
                                                 swellAt(before, offshore).height));
            before = now;
        }
        return largest;
    }

private slots:
    void wavesGoFromGlassyToAStormSea() {
        QVERIFY(waveHeightIn(0.5) < 0.001);
        // Pierson and Moskowitz's full-grown sea is 0.0246 times the square of the wind at 10 m.
        QNEAR(waveHeightIn(6), 0.0246 * 36, 0.15);
        QNEAR(waveHeightIn(12), 0.0246 * 144, 0.5);
        QVERIFY(waveHeightIn(25) > 6);
        Coordinator calm(packOf(windyIsland(2)));
        Coordinator storm(packOf(windyIsland(25)));
        QVERIFY(seaOf(calm, "sea").whitecaps < 0.001 && seaOf(storm, "sea").whitecaps > 0.1);
    }

    void aLakeIsTooSmallForBigWaves() {
        QVERIFY(waveHeightIn(25, "tarn") > 0.05 && waveHeightIn(25, "tarn") < 0.5);
    }

    void wavesRunWithTheWind() {
        Coordinator game(packOf(windyIsland(10)));
        const Waves before = seaOf(game, "sea").waves;
        game.advance(realSecondNs / 100);
        for (std::size_t wave = 0; wave < waveCount; ++wave) {
            const double turned = seaOf(game, "sea").waves.phase[wave] - before.phase[wave];
            QVERIFY(before.turnsX[wave] >= 0 && turned - std::round(turned) < 0);
        }
    }

    void wavesFollowTheWindWithALag() {
        Coordinator game(suddenGale());
        const auto windAt = [&](std::string_view time) {
            game.setTime(timeOf(game.pack(), time));
            return seaOf(game, "sea").wind.x;
        };
        QNEAR(windAt("2026-06-01T12:50"), 6, 1e-9);
        QVERIFY(windAt("2026-06-01T13:10") > 4);
        QNEAR(windAt("2026-06-01T14:00"), -7.8, 1.5);
        QNEAR(windAt("2026-06-01T16:30"), -19.7, 0.01);
    }

    void wavesNeverJumpWhenTheWindChanges() {
        Coordinator game(suddenGale());
        QVERIFY(largestJump(game, 7500) < 0.02);
        QVERIFY(seaOf(game, "sea").waveHeight > 5);
    }

    void anOverrideRaisesTheSeaAndItFallsAgain() {
        Coordinator game(packOf(windyIsland(4)));
        game.setRate(0);
        const SeaState calm = seaOf(game, "sea");
        const Handle gale = game.push(overrideOf(channel::WindSpeed, 18));
        QVERIFY(largestJump(game, 3600) < 0.02);
        QNEAR(seaOf(game, "sea").wind.x, 18 - 14 * std::exp(-2), 0.3);
        game.release(gale);
        QVERIFY(largestJump(game, 300) < 0.02);
        game.advance(realSeconds(1e6));
        QVERIFY(seaOf(game, "sea").wind == calm.wind);
    }

    void aScriptedSeaIsSavedAndIgnoresTheFrameRate() {
        const PackPtr pack = packOf(windyIsland(4));
        Coordinator smooth(pack);
        Coordinator coarse(pack);
        Coordinator loaded(pack);
        smooth.push(overrideOf(channel::WindSpeed, 18, 20));
        coarse.push(overrideOf(channel::WindSpeed, 18, 20));
        for (int frame = 0; frame < 500; ++frame) {
            smooth.advance(realSecondNs / 10);
        }
        coarse.advance(realSeconds(13));
        QVERIFY(loaded.load(coarse.save()));
        loaded.advance(realSeconds(37));
        QCOMPARE(loaded.water().sample(offshore).height, smooth.water().sample(offshore).height);
    }

    void aNewPackTakesOverTheOldSea() {
        Coordinator before(packOf(windyIsland(4)));
        Coordinator after(packOf(windyIsland(16)));
        QVERIFY(after.load(before.save()));
        QNEAR(seaOf(after, "sea").wind.x, 4, 1e-9);
        after.advance(realSeconds(600));
        QNEAR(seaOf(after, "sea").wind.x, 16, 0.01);
    }

    void aMomentIsTheSameHoweverItIsReached() {
        Coordinator direct(suddenGale());
        Coordinator wandering(suddenGale());
        const GameTime time = timeOf(direct.pack(), "2026-06-01T13:47");
        for (const GameTime off : {400 * earthDayMs, -hourMs, hourMs / 7, GameTime{0}}) {
            wandering.setTime(time + off);
            wandering.water().sample(offshore);
        }
        direct.setTime(time);
        QCOMPARE(wandering.water().sample(offshore).height, direct.water().sample(offshore).height);
        QVERIFY(wandering.water().sample(offshore).current ==
                direct.water().sample(offshore).current);
    }

    void theSurfaceIsTheStatedSumAndTheNormalItsSlope() {
        Coordinator game(packOf(windyIsland(20)));
        const Waves& waves = seaOf(game, "sea").waves;
        for (const Vec2 at : {offshore, Vec2{-1015, 3}, Vec2{9e7, -4e7}}) {
            double sum = 0;
            for (std::size_t wave = 0; wave < waveCount; ++wave) {
                const double angle =
                    2 * std::numbers::pi *
                    (waves.turnsX[wave] * at.x + waves.turnsZ[wave] * at.z + waves.phase[wave]);
                sum += waves.amplitude[wave] * (std::cos(angle) + waveCrest * std::cos(2 * angle));
            }
            const WaterSample water = game.water().sample(at);
            QNEAR(water.height, -2 + water.spot.exposure * sum, 1e-4);
            const double east = game.water().sample(at + Vec2{1e-4, 0}).height - water.height;
            const double south = game.water().sample(at + Vec2{0, 1e-4}).height - water.height;
            QNEAR(-water.normal.x / water.normal.y, east / 1e-4, 0.005);
            QNEAR(-water.normal.z / water.normal.y, south / 1e-4, 0.005);
        }
    }

    void lakesFreezeInALongFrostAndNotInAShortOne() {
        Coordinator game(packOf(windyIsland(10, R"(, "temperature": 5)", R"(, "timelines": [
            {"id": "snap", "start": "2026-11-01T00:00",
             "clips": [{"length": 172800, "effects": {"temperature": {"set": -8}}}]},
            {"id": "frost", "start": "2027-01-01T00:00",
             "clips": [{"length": 2592000, "effects": {"temperature": {"set": -8}}}]}])")));
        const auto iceAt = [&](GameTime time) {
            game.setTime(time);
            return game.water().sample({-100, 0}).ice;
        };
        const GameTime frost = timeOf(game.pack(), "2027-01-01T00:00");
        QCOMPARE(largestStep(frost - 70 * earthDayMs, frost, 6 * hourMs, iceAt), 0.0);
        QVERIFY(largestStep(frost, frost + 50 * earthDayMs, hourMs, iceAt) < 0.06);
        QCOMPARE(iceAt(frost + 50 * earthDayMs), 0.0);
        QCOMPARE(iceAt(frost + 20 * earthDayMs), 1.0);
        QCOMPARE(game.water().sample({-100, 0}).height, 20.0);
        QVERIFY(game.water().sample({-100, 0}).current == Vec2{});
        QCOMPARE(seaOf(game, "sea").ice, 0.0);
    }

    void currentsWanderSmoothlyInSpaceAndTime() {
        Coordinator game(packOf(windyIsland(0)));
        const auto east = [&](double x) { return game.water().sample({x, -1500}).current.x; };
        QVERIFY(largestStep(-900.0, 900.0, 0.5, east) < 0.015);
        const GameTime start = game.time();
        const Vec2 first = game.water().sample(offshore).current;
        QVERIFY(largestStep(start, start + earthDayMs, minuteMs, [&](GameTime time) {
                    game.setTime(time);
                    return game.water().sample(offshore).current.z;
                }) < 0.01);
        QVERIFY(lengthOf(game.water().sample(offshore).current - first) > 0.01);
        double squares = 0;
        for (int index = 0; index < 4000; ++index) {
            const Vec2 current = wanderingCurrent(1, {index * 0.731, index * 0.377}, index * 0.13);
            squares += dot(current, current);
        }
        QNEAR(std::sqrt(squares / 4000), 1, 0.05);
    }

    void windAndWhirlpoolsAddToTheCurrent() {
        doc::Document document = windyIsland(10);
        document.water.currentSpeed = 0;
        Coordinator game(packOf(document));
        QNEAR(game.water().sample(offshore).current.x, 0.3, 1e-9);
        // East of the centre, inward is west and clockwise is south.
        QNEAR(game.water().sample({30, 2000}).current.x, 0.3 - 3, 1e-9);
        QNEAR(game.water().sample({30, 2000}).current.z, 4, 1e-9);
        QNEAR(game.water().sample({91, 2000}).current.z, 0, 1e-9);
        const std::array pull{Whirlpool{.center = offshore + Vec2{0, 20}, .spin = 0}};
        QNEAR(game.water().sample(offshore, pull).current.z, 2, 1e-9);
    }
};

ALMANAC_TEST(WavesTest)
#include "waves_test.moc"
