#include "runtime/coordinator/observer.h"
#include "runtime/tests/support/valleys.h"
#include "testing/testing.h"

namespace almanac::testing::valleys {

/// What players meet as they move, and what they are told lies ahead.
class ObserversTest : public QObject {
    Q_OBJECT

    static std::vector<Strike> strikesAround(Coordinator& game, Vec3 listener) {
        std::vector<Strike> strikes;
        game.sampler().strikes(listener, game.time(), game.time() + 60 * hourMs, strikes);
        return strikes;
    }

private slots:
    void theGameOutranksTheCalendar() {
        Coordinator game(pack());
        game.setTime(timeOf(game.pack(), "2027-01-20T12:00"));
        game.push(forcedRain());
        QCOMPARE(game.observed()[channel::CloudCover], 0.9);
        QCOMPARE(game.observed()[channel::Temperature], 19.0);
        QCOMPARE(game.sample(cave)[channel::Rain], 0.0);
        game.push({.kind = Override::Kind::Force, .amount = {1}, .ignoreLimits = true});
        QCOMPARE(game.sample(cave)[channel::Rain], 3.0);
    }

    void aForcedWeatherRanksWithItsTimeline() {
        for (const int priority : {-1, 1}) {
            TestWorld world(members(
                R"(, {"id": "gloom", "start": "2027-01-20T09:00", "priority": )" +
                std::to_string(priority) + R"(, "clips": [{"length": 30000, "force": "rain"}]})"));
            QCOMPARE(world.value("cloud_cover", "2027-01-20T12:00"), priority > 0 ? 0.9 : 0.15);
        }
    }

    void aForecastKnowsWhenAnOverrideEnds() {
        Coordinator game(pack());
        Override rain = forcedRain();
        rain.amount = {0.8};
        rain.lifetime = realSeconds(60);
        game.push(rain);
        const auto spells = game.sampler().spells(mild, game.time(), game.time() + 7 * earthDayMs,
                                                  {.weighed = true});
        QCOMPARE(spells.size(), 1U);
        QNEAR(spells[0].end - spells[0].start, hourMs, 1);
        QCOMPARE(spells[0].strength, 0.8);
        QCOMPARE(spells[0].precipitation, 2.4);
        QCOMPARE(game.sampler().sample({game.time() + 2 * hourMs})[channel::Rain], 0.0);
    }

    void allListenersGetTheStrikesOfASmallStorm() {
        Coordinator game(pack());
        const std::vector<Strike> inside = strikesAround(game, stormy);
        QNEAR(std::ssize(inside), 600, 60);
        for (const Strike& strike : inside) {
            QVERIFY(std::hypot(strike.position.x - stormy.x, strike.position.z - stormy.z) <= 300);
        }
        for (const Vec3 listener :
             {stormy + Vec3{-2000, 0, 1500}, cave, stormy + Vec3{0, 3000, 0}}) {
            const std::vector<Strike> heard = strikesAround(game, listener);
            QCOMPARE(heard.size(), inside.size());
            for (std::size_t index = 0; index < heard.size(); ++index) {
                QVERIFY(heard[index].time == inside[index].time &&
                        heard[index].position == inside[index].position);
                QCOMPARE(heard[index].strength,
                         inside[index].strength * (listener == cave ? 0.25 : 1));
            }
        }
        QVERIFY(strikesAround(game, mild).empty());
    }

    void aSphereOfThunderHasItsStrikes() {
        Coordinator game(pack());
        game.push(within(overrideOf(channel::ThunderRate, 30), mild, 50));
        QNEAR(std::ssize(strikesAround(game, {900, 0, 0})), 1800, 150);
    }

    void pacingOnABorderIsOneChangeOnceItHasLasted() {
        Coordinator game(pack());
        game.teleportObserver(stormy + Vec3{301, 0, 0});
        game.advance(1);
        const auto changesAt = [&](double x, int frames) {
            std::ptrdiff_t count = 0;
            for (int frame = 0; frame < frames; ++frame) {
                game.moveObserver(stormy + Vec3{x, 0, 0});
                game.advance(realSecondNs / 60);
                count += std::ranges::count_if(game.events(), [](const Event& event) {
                    return event.index == 0 && (event.kind == Event::Kind::WeatherStart ||
                                                event.kind == Event::Kind::WeatherEnd);
                });
            }
            return count;
        };
        for (int turn = 0; turn < 20; ++turn) {
            QCOMPARE(changesAt(299, 15) + changesAt(301, 15), 0);
        }
        QCOMPARE(changesAt(299, 300), 1);
    }

    void aCabinSailsWithItsShip() {
        Coordinator game(pack());
        game.push(forcedRain());
        game.skip(5 * hourMs);
        const std::size_t cabin =
            game.addRegion("cabin", *game.findRegion("cave"), Box{{}, {4, 4, 12}}, 0, 5);
        std::ptrdiff_t events = 0;
        for (int frame = 0; frame < 600; ++frame) {
            const Vec3 ship{frame / 6.0, 0, 0};
            game.moveRegion(cabin, {.position = ship, .yaw = 90});
            game.moveObserver(ship + Vec3{5, 0, 0});
            game.advance(realSecondNs / 60);
            events += std::ranges::count(game.events(), cabin, &Event::index);
            QCOMPARE(game.observed()[channel::Wetness], 0.0);
            QCOMPARE(game.sample(ship + Vec3{0, 0, 5})[channel::Wetness], 1.0);
        }
        QCOMPARE(events, 1);
    }

    void eachObserverIsAsIfItWereAlone() {
        Coordinator game(templatePack("sample"));
        Coordinator alone(templatePack("sample"));
        const Vec3 start{250, 2, 0};
        const ObserverId id = game.addObserver(start, 0.5);
        alone.teleportObserver(start, 0.5);
        alone.setTime(alone.time());
        Observer& second = *game.findObserver(id);
        for (Coordinator* each : {&game, &alone}) {
            each->push(overrideOf(channel::ThunderRate, 40));
        }
        for (int frame = 0; frame < 2000; ++frame) {
            game.moveObserver({0, 0, -3.0 * frame});
            second.move(start + Vec3{frame / 4.0, 0, 0}, 0.5);
            alone.moveObserver(second.position(), 0.5);
            game.advance(realSeconds(0.25));
            alone.advance(realSeconds(0.25));
            QVERIFY(second.observed() == alone.observed());
            QVERIFY(std::ranges::equal(second.events(), alone.events()));
            QCOMPARE(second.flash(), alone.flash());
        }
        game.removeObserver(id);
        QVERIFY(game.addObserver({}) != id && game.findObserver(id) == nullptr);
    }
};

ALMANAC_TEST(ObserversTest)

} // namespace almanac::testing::valleys

#include "observers_test.moc"
