#include "runtime/tests/worlds.h"
#include "runtime/time/clock.h"
#include "testing/testing.h"

#include <rapidcheck.h>

using namespace almanac;

class ClockTest : public QObject {
    Q_OBJECT

    static constexpr RealTime never = std::numeric_limits<RealTime>::max();

    static GameClock anyClock() {
        const double rate =
            *rc::gen::inRange(-1'000'000, 1'000'000) / (1.0 + *rc::gen::inRange(0, 10'000'000));
        GameClock clock{*rc::gen::inRange(-maxGameTime / 2, maxGameTime / 2), Rate::nearest(rate)};
        clock.advance(*rc::gen::inRange<RealTime>(0, realSecondNs));
        return clock;
    }

private slots:
    void ratesAreExactFractions() {
        QVERIFY(Rate::nearest(0.1) == (Rate{1, 10}) && Rate::nearest(-2.5) == (Rate{-5, 2}));
        QVERIFY(Rate::nearest(1.0 / 3) == (Rate{1, 3}) &&
                Rate::nearest(86400.0 / 1400) == (Rate{432, 7}));
        QVERIFY(Rate::nearest(0) == (Rate{0, 1}) && Rate::nearest(1e-320) == (Rate{0, 1}));
        QVERIFY(Rate::nearest(Rate::limit) == (Rate{1'000'000'000, 1}));
        for (int power = -20; power <= 20; ++power) {
            const Rate rate = Rate::nearest(std::exp(power));
            QVERIFY(rate.numerator * rate.denominator <= 4'000'000'000'000);
            QNEAR(rate.toDouble() / std::exp(power), 1, 1e-9);
        }
    }

    void year2500NeitherJittersNorDrifts() {
        const GameTime start = worlds::utc("2500-06-01");
        GameClock clock{start};
        for (int frame = 0; frame < 60 * 3600; ++frame) {
            const GameTime before = clock.time;
            clock.advance(frame % 3 == 0 ? 16'666'666 : 16'666'667);
            QVERIFY(clock.time - before == 16 || clock.time - before == 17);
        }
        QCOMPARE(clock.time, start + hourMs);
        QCOMPARE(clock.remainder, 0);
    }

    void stepsAddUpToTheWholeSpan() {
        QVERIFY(rc::check([] {
            GameClock stepped = anyClock();
            GameClock whole = stepped;
            RealTime total = 0;
            for (const RealTime span : *rc::gen::container<std::vector<RealTime>>(
                     rc::gen::inRange<RealTime>(0, 1000 * realSecondNs))) {
                stepped.advance(span);
                stepped.setRate(whole.rate);
                total += span;
            }
            whole.advance(total);
            RC_ASSERT(stepped.time == whole.time && stepped.remainder == whole.remainder);
        }));
    }

    void spanUntilIsTheShortestThatArrives() {
        QVERIFY(rc::check([] {
            GameClock clock = anyClock();
            RC_PRE(clock.rate.numerator != 0);
            const GameTime way = clock.rate.numerator > 0 ? 1 : -1;
            const GameTime target = clock.time + way * *rc::gen::inRange(1, 100'000);
            RC_ASSERT(clock.spanUntil(clock.time - way) == 0);
            clock.advance(clock.spanUntil(target) - 1);
            RC_ASSERT((target - clock.time) * way > 0);
            clock.advance(1);
            RC_ASSERT((target - clock.time) * way <= 0);
        }));
    }

    void aChangeOfRateKeepsThePartMillisecond() {
        GameClock clock{0, {1, 2}};
        clock.advance(1'000'000);
        clock.setRate({1, 10});
        QCOMPARE(clock.spanUntil(1), 5'000'000);
    }

    void theEndsOfTimeHold() {
        GameClock clock{0, Rate::nearest(-Rate::limit)};
        clock.advance(never);
        QCOMPARE(clock.time, -maxGameTime);
        clock.setRate(Rate::nearest(Rate::limit));
        clock.advance(never);
        QCOMPARE(clock.time, maxGameTime);
        QCOMPARE(clock.spanUntil(maxGameTime + 1), never);
        QCOMPARE((GameClock{0, {1, 1000}}).spanUntil(maxGameTime), never);
        QCOMPARE((GameClock{0, {0, 1}}).spanUntil(1), never);
    }
};

ALMANAC_TEST(ClockTest)
#include "clock_test.moc"
