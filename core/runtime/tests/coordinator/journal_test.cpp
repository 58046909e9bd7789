#include "runtime/tests/support/random_play.h"
#include "testing/testing.h"

#include <rapidcheck.h>

namespace almanac::testing::valleys {

/// The climate is a pure function of pack, seed, journal, time and position.
class JournalTest : public QObject {
    Q_OBJECT

    /// Plays the same random game on two coordinators, each in its own manner, and compares them.
    template <class Manner> static bool agree(const SamplerOptions& options, Manner manner) {
        return rc::check([&] {
            const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<Hash>()));
            const PackPtr& played = playedPack(seed % 2 == 1);
            Coordinator plain(played);
            Coordinator other(played, options);
            std::array dice{Dice(seed), Dice(seed), Dice(~seed)};
            for (int turn = 0; turn < 25; ++turn) {
                doSomething(plain, dice[0]);
                doSomething(other, dice[1]);
                const RealTime span =
                    dice[2].oneIn(4) ? 0 : realSeconds(dice[2].between(0, dice[2].among({3, 300})));
                plain.advance(span);
                manner(other, span, dice[2]);
            }
            RC_ASSERT(plain.time() == other.time());
            for (int question = 0; question < 10; ++question) {
                const Query query = randomQuery(plain, dice[2]);
                RC_ASSERT(differences(plain.sampler().sample(query),
                                      other.sampler().sample(query)) == "");
            }
            const GameTime week = plain.time() + 7 * earthDayMs;
            RC_ASSERT(plain.sampler().forecast(snowy, plain.time(), week) ==
                      other.sampler().forecast(snowy, plain.time(), week));
        });
    }

    static void askAround(Coordinator& game, RealTime span, Dice& dice) {
        for (const RealTime part : {span / 3, span - span / 3}) {
            game.moveObserver(dice.place());
            game.observed();
            game.sampler().sample(randomQuery(game, dice));
            game.advance(part);
        }
    }

private slots:
    void neitherObserversNorEarlierQuestionsChangeAnAnswer() { QVERIFY(agree({}, askAround)); }

    void nothingHangsOnTheSizeOfTheCache() { QVERIFY(agree({.room = {0, 400'000}}, askAround)); }

    void nothingHangsOnHowTimeIsStepped() {
        QVERIFY(agree({}, [](Coordinator& game, RealTime span, Dice& dice) {
            for (int step = 0; step < 20; ++step) {
                const auto part =
                    static_cast<RealTime>(dice.between(0, 0.2) * static_cast<double>(span));
                game.advance(part);
                span -= part;
            }
            game.advance(span);
        }));
    }

    void nothingIsLostInASave() {
        QVERIFY(agree({}, [](Coordinator& game, RealTime span, Dice& dice) {
            game.advance(span);
            if (dice.oneIn(12)) {
                RC_ASSERT(orFail(game.load(game.save())).empty());
            }
        }));
    }

    void skippingEqualsPlaying() {
        Coordinator played(pack());
        Coordinator skipped(pack());
        for (Coordinator* game : {&played, &skipped}) {
            game->push(within(overrideOf(channel::Precipitation, 2), frozen, 300, 200));
            game->push(forcedRain());
        }
        for (int frame = 0; frame < 14'400; ++frame) {
            played.advance(realSecondNs);
            played.sample(frozen + Vec3{400, 0, 0});
        }
        skipped.skip(30 * earthDayMs);
        skipped.skip(-20 * earthDayMs);
        QCOMPARE(differences(played.sample(frozen + Vec3{400, 0, 0}),
                             skipped.sample(frozen + Vec3{400, 0, 0})),
                 "");
    }

    void whatNoLongerShowsLeavesTheSave() {
        Coordinator game(pack());
        const std::size_t bare = game.save().size();
        for (int round = 0; round < 300; ++round) {
            playFor(game, overrideOf(channel::Pressure, 900), 1);
            playFor(game, overrideOf(channel::WindSpeed, 9), 1);
        }
        game.skip(20 * earthDayMs);
        QVERIFY(game.save().size() < bare + 100);
        for (int round = 0; round < 6000; ++round) {
            game.release(
                game.push({.target = channel::SnowDepth, .op = Op::Add, .amount = {1e-4}}));
            game.skip(minuteMs);
        }
        QVERIFY(game.save().size() < 400'000);
        game.skip(4 * testYearMs);
        QVERIFY(game.save().size() < bare + 100);
    }
};

ALMANAC_TEST(JournalTest)

} // namespace almanac::testing::valleys

#include "journal_test.moc"
