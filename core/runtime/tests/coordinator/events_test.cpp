#include "runtime/coordinator/flash.h"
#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::testing;

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void oneLongStepEqualsManyShortOnes();
    void eventsAgreeWithTheForecastBothWays();
    void aCenturysSkipReportsItsEnd();
    void regionsAreEnteredAndLeft();
    void settingTheHourKeepsTheDate();
    void theClockRunsAtAnyRateWithoutDrift();
    void dayAndNightHaveTheirOwnLengths();
    void nothingStrikesWhilePaused();
    void flashesKeepToThreeASecond();
};

namespace {

std::vector<Event> play(Coordinator& game, int steps, RealTime span) {
    std::vector<Event> events;
    for (int step = 0; step < steps; ++step) {
        game.advance(span);
        events.insert(events.end(), game.events().begin(), game.events().end());
    }
    return events;
}

std::ptrdiff_t countOf(std::span<const Event> events, Event::Kind kind) {
    return std::ranges::count(events, kind, &Event::kind);
}

const char* const endlessThunder = R"("regions": [{"id": "w", "climate": {"thunder_rate": 20}}])";

} // namespace

void EventsTest::oneLongStepEqualsManyShortOnes() {
    const auto start = [] {
        Coordinator game(templatePack("sample"));
        game.setTime(timeOf(game.pack(), "2026-09-19T12:00"));
        game.setRate(1);
        game.push({.kind = Override::Kind::Force,
                   .target = *game.pack().findWeather("thunder"),
                   .amount = {1},
                   .fadeIn = realSeconds(700),
                   .fadeOut = realSeconds(900),
                   .lifetime = realSeconds(9000.5)});
        game.push(overrideOf(channel::WindSpeed, 30, 5000));
        game.push(overrideOf(channel::Dustfall, 0.5, 9000));
        return game;
    };
    Coordinator slept = start();
    Coordinator played = start();
    const std::vector<Event> atOnce = play(slept, 1, realSeconds(28800));
    QVERIFY(atOnce == play(played, 28800, realSeconds(1)));
    QVERIFY(slept.observed() == played.observed());
    QVERIFY(slept.windDrift() == played.windDrift());
    QVERIFY(std::ranges::is_sorted(atOnce, {}, &Event::time));
    QCOMPARE(countOf(atOnce, Event::Kind::Sunset), 1);
    QVERIFY(countOf(atOnce, Event::Kind::Strike) > 5);
    QVERIFY(countOf(atOnce, Event::Kind::WeatherEnd) > 0);
}

void EventsTest::eventsAgreeWithTheForecastBothWays() {
    Coordinator game(templatePack("sample"));
    const GameTime from = timeOf(game.pack(), "2026-06-04T19:50");
    game.setTime(from);
    game.skip(30 * earthDayMs);
    const std::vector<Event> forward(game.events().begin(), game.events().end());
    QCOMPARE(game.droppedEvents(), 0U);
    QCOMPARE(countOf(forward, Event::Kind::Sunrise), 30);
    QCOMPARE(countOf(forward, Event::Kind::Season), 1);
    std::ptrdiff_t starts = 0;
    for (const Spell& spell : game.sampler().forecast({}, from, game.time())) {
        const Event start{Event::Kind::WeatherStart, spell.start, spell.weather};
        QCOMPARE(std::ranges::count(forward, start), spell.start > from ? 1 : 0);
        starts += spell.start > from ? 1 : 0;
    }
    QCOMPARE(countOf(forward, Event::Kind::WeatherStart), starts);

    game.skip(-30 * earthDayMs);
    QVERIFY(std::ranges::equal(game.events(), std::vector(forward.rbegin(), forward.rend()), {},
                               &Event::time, &Event::time));
}

void EventsTest::aCenturysSkipReportsItsEnd() {
    Coordinator game(templatePack("sample"));
    game.skip(100 * testYearMs);
    QVERIFY(game.droppedEvents() > 0);
    QCOMPARE(countOf(game.events(), Event::Kind::Sunrise), 32);
    QVERIFY(game.observed() == Sampler(templatePack("sample")).sample({game.time()}));
}

void EventsTest::regionsAreEnteredAndLeft() {
    Coordinator game(templatePack("sample"));
    game.setRate(0);
    const auto meets = [&](Vec3 position, Event::Kind kind) {
        game.moveObserver(position);
        game.advance(1);
        return std::ranges::count(game.events(),
                                  Event{kind, game.time(), *game.findRegion("marsh")});
    };
    QCOMPARE(meets({290, 0, 0}, Event::Kind::RegionEntered), 0);
    QCOMPARE(meets({310, 0, 0}, Event::Kind::RegionEntered), 1);
    QCOMPARE(meets({290, 0, 0}, Event::Kind::RegionLeft), 0);
    QCOMPARE(meets({310, 0, 0}, Event::Kind::RegionEntered), 0);
    QCOMPARE(meets({0, 0, 0}, Event::Kind::RegionLeft), 1);
}

void EventsTest::settingTheHourKeepsTheDate() {
    Coordinator game(templatePack("sample"));
    game.setTime(timeOf(game.pack(), "2026-07-25T10:00"));
    game.setTimeOfDay(22 * hourMs);
    QCOMPARE(game.time(), timeOf(game.pack(), "2026-07-25T22:00"));
    QVERIFY(game.events().empty());
}

void EventsTest::theClockRunsAtAnyRateWithoutDrift() {
    Coordinator game(packOf(R"("clock": {"start": "2500-01-01", "rate": 1})"));
    const GameTime start = game.time();
    for (int frame = 0; frame < 6000; ++frame) {
        const GameTime before = game.time();
        game.advance(16'666'667);
        QVERIFY(game.time() > before);
    }
    QCOMPARE(game.time() - start, 100'000);
    game.setRate(-0.1);
    play(game, 1000, realSeconds(1));
    QCOMPARE(game.time(), start);
}

void EventsTest::dayAndNightHaveTheirOwnLengths() {
    for (const char* date : {"2026-06-21", "2026-12-21"}) {
        Coordinator game(packOf(R"("site": {"latitude": 55},
            "clock": {"day_and_night": {"day_seconds": 600, "night_seconds": 120}})"));
        game.setTime(timeOf(game.pack(), date));
        std::vector<int> seconds;
        for (int second = 0; second < 1600; ++second) {
            game.advance(realSecondNs);
            for (const Event& event : game.events()) {
                if (event.kind != Event::Kind::Season) {
                    QNEAR(game.sampler().sample({event.time})[channel::SunElevation], -0.833, 0.01);
                    seconds.push_back(second);
                }
            }
        }
        QNEAR(seconds.at(1) - seconds.at(0), 600, 1);
        QNEAR(seconds.at(2) - seconds.at(1), 120, 1);
    }
}

void EventsTest::nothingStrikesWhilePaused() {
    Coordinator game(packOf(endlessThunder));
    game.setRate(0);
    QVERIFY(play(game, 3600, realSecondNs / 60).empty());
    game.setRate(60);
    QVERIFY(countOf(play(game, 3600, realSecondNs / 60), Event::Kind::Strike) > 10);
}

void EventsTest::flashesKeepToThreeASecond() {
    Coordinator game(packOf(endlessThunder));
    game.setRate(60'000);
    std::vector<int> onsets;
    double before = 0;
    bool rising = false;
    for (int ms = 0; ms < 10'000; ++ms) {
        game.advance(1'000'000);
        if (game.flash() > before && !rising) {
            onsets.push_back(ms);
        }
        rising = game.flash() > before;
        before = game.flash();
    }
    QVERIFY(onsets.size() > 10);
    for (std::size_t flash = 3; flash < onsets.size(); ++flash) {
        // A flash is seen to rise up to 12 ms late while the one before it still glows.
        QVERIFY(onsets[flash] - onsets[flash - 3] >= 1000 - 12);
    }

    game.setFlashesEnabled(false);
    const std::vector<Event> dark = play(game, 60, realSecondNs / 60);
    QVERIFY(countOf(dark, Event::Kind::Strike) > 100);
    QCOMPARE(std::ranges::max(dark, {}, &Event::flashes).flashes, 0);
    QCOMPARE(game.flash(), 0.0);
}

ALMANAC_TEST(EventsTest)
#include "events_test.moc"
