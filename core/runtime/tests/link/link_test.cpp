#include "authoring/link/editor_end.h"
#include "authoring/link/recording.h"
#include "runtime/link/game_end.h"
#include "runtime/pack/envelope.h"
#include "runtime/tests/support/random_play.h"
#include "testing/testing.h"

#include <rapidcheck.h>

namespace almanac::testing::valleys {

constexpr auto linkCode = "4000-AAAA-BBBB-CCCC";

inline link::Bytes goodHello() {
    return link::frameOf(link::Hello{linkCode, 1, climateModelVersion});
}

/// Both ends, with nothing between them.
struct Linked {
    explicit Linked(const PackPtr& pack, const SamplerOptions& options = {})
        : world(pack, options) {
        editor.receive(std::exchange(game.outbox(world, likes, nullptr), {}));
    }

    /// One turn of each. Gives the size of the report, or 0 if anything was refused.
    std::size_t exchange(link::Orders orders = {}) {
        const bool obeyed = game.receive(editor.send(std::move(orders)), world).has_value();
        const link::Bytes report = std::exchange(game.outbox(world, likes, nullptr), {});
        return obeyed && !editor.receive(report) ? report.size() : 0;
    }

    Coordinator world;
    std::vector<std::string_view> likes;
    link::GameEnd game{linkCode, "Test"};
    link::EditorEnd editor{linkCode};
};

inline Hash anySeed() {
    return *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<Hash>()));
}

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void theEditorHasTheGamesVeryValues() {
        QVERIFY(rc::check([] {
            const Hash seed = anySeed();
            const PackPtr& played = playedPack(seed % 2 == 1);
            Dice dice(seed);
            Linked it(played, {.seed = seed});
            Coordinator shown(played);
            link::Mirror mirror;
            for (int turn = 0; turn < 16; ++turn) {
                if (dice.oneIn(2)) {
                    doSomething(it.world, dice);
                }
                it.world.advance(realSeconds(dice.between(0, dice.among({0.1, 60.0}))));
                RC_ASSERT(it.exchange() > 0U);
                if (dice.oneIn(3)) {
                    mirror.show(*it.editor.game(), shown);
                    const Query query{it.world.time(), dice.place(), 0, dice.oneIn(4)};
                    RC_ASSERT(differences(Sample(shown.sampler().sample(query)),
                                          it.world.sampler().sample(query)) == "");
                }
            }
        }));
    }

    void aClientsOwnOverridesStillOutrankTheServers() {
        Coordinator server(playedPack(false));
        Linked it(playedPack(false));
        it.world.push(overrideOf(channel::WindSpeed, 3));
        server.push(overrideOf(channel::WindSpeed, 20));
        QVERIFY(it.world.applyChanges(server.changesSince(0)).empty() && it.exchange() > 0);
        Coordinator shown(playedPack(false));
        link::Mirror().show(*it.editor.game(), shown);
        QCOMPARE(shown.overrides().size(), 2);
        QCOMPARE(shown.sample(mild)[channel::WindSpeed], 3);
    }

    void addedRegionsComeMoveAndGo() {
        Linked it(playedPack(false));
        Coordinator shown(playedPack(false));
        link::Mirror mirror;
        const auto temperatureShown = [&] {
            it.exchange();
            mirror.show(*it.editor.game(), shown);
            return shown.sample(mild, 0, false)[channel::Temperature];
        };
        const double natural = temperatureShown();
        it.likes = {"frozen"};
        const std::size_t cave =
            it.world.addRegion("cave", *it.world.findRegion("frozen"), Sphere{mild, 50}, 0, 99);
        const double within = it.world.sample(mild, 0, false)[channel::Temperature];
        QVERIFY(within < natural - 5);
        QCOMPARE(temperatureShown(), within);
        it.world.moveRegion(cave, {mild + Vec3{500, 0, 0}});
        QCOMPARE(temperatureShown(), natural);
        it.world.moveRegion(cave, {mild});
        QCOMPARE(temperatureShown(), within);
        it.world.removeRegion(cave);
        QCOMPARE(temperatureShown(), natural);
    }

    void aGameThatChangesNothingSendsOnlyItsClocksAndPlayers() {
        Linked it(playedPack(false));
        it.world.push(forcedRain());
        QVERIFY(it.exchange() > 100);
        it.world.advance(realSecondNs / 20);
        const std::size_t size = it.exchange();
        QVERIFY2(size > 0 && size < 48, qPrintable(QString::number(size)));
    }

    void ordersAreCarriedOutAndLeavingUndoesTheTwoThatHold() {
        Linked it(playedPack(true));
        const Channel doom = *it.world.pack().values().findChannel("doom");
        it.world.setRate(333);
        it.world.push({.kind = Override::Kind::Forbid, .priority = 1000});
        const GameTime later = it.world.time() + 5 * hourMs;
        QVERIFY(it.exchange({.pack = {1, 2, 3},
                             .time = later,
                             .paused = true,
                             .forced = "rain",
                             .parameters = {{"doom", 7.0}, {"fog", 1.0}, {"nothing", {}}}}) > 0);
        QCOMPARE(it.game.pack(), (link::Bytes{1, 2, 3}));
        QCOMPARE(it.world.time(), later);
        QCOMPARE(it.world.rate(), 0);
        QCOMPARE(it.world.observed().weathers[0], 1);
        QCOMPARE(it.world.observed()[doom], 1);
        it.exchange({.parameters = {{"doom", {}}}});
        QCOMPARE(it.world.observed()[doom], 0.3);
        it.game.leave(it.world);
        QCOMPARE(it.world.rate(), 333);
        QCOMPARE(it.world.observed().weathers[0], 0);
    }

    void bytesMayComeOneByOne() {
        Linked it(playedPack(false));
        for (const std::uint8_t byte : it.editor.send({.paused = true})) {
            QVERIFY(it.world.rate() != 0);
            QVERIFY(it.game.receive({&byte, 1}, it.world) == link::Verdict::Welcome);
        }
        for (const std::uint8_t byte : it.game.outbox(it.world, {}, nullptr)) {
            QVERIFY(!it.editor.hasTurn() && !it.editor.receive({&byte, 1}));
        }
        QCOMPARE(it.editor.game()->journal->rate, 0);
    }

    void theEditorNamesEachFault() {
        using link::Fault;
        const auto faultOf = [](const link::Bytes& bytes) {
            return link::EditorEnd(linkCode).receive(bytes);
        };
        const auto hello = [](const char* code, std::uint32_t protocol, std::uint32_t model) {
            return link::frameOf(link::Hello{code, protocol, model});
        };
        QVERIFY(!faultOf(hello(" 4000-aaaa-bbbb-cccc\n", 1, climateModelVersion)));
        for (const char* code : {"", "4000-AAAA-BBBB-CCC", "4000-AAAA-BBBB-CCCD", "4000"}) {
            QVERIFY(faultOf(hello(code, 1, climateModelVersion)) == Fault::WrongCode);
        }
        QVERIFY(faultOf(hello("wrong", 2, 0)) == Fault::WrongCode);
        QVERIFY(faultOf(hello(linkCode, 2, climateModelVersion)) == Fault::OtherVersion);
        QVERIFY(faultOf(hello(linkCode, 1, climateModelVersion + 1)) == Fault::OtherVersion);
        QVERIFY(faultOf({1, 4, 0, 0}) == Fault::TooLarge);
        QVERIFY(faultOf({1, 0, 0, 0, 0xff}) == Fault::Unreadable);
        link::Bytes eager = goodHello();
        eager.push_back(0);
        QVERIFY(faultOf(eager) == Fault::OutOfTurn);

        const auto afterHello = [](const link::Bytes& bytes, bool isAnswered = true) {
            link::EditorEnd editor(linkCode);
            editor.receive(goodHello());
            if (isAnswered) {
                editor.send({});
            }
            return editor.receive(bytes);
        };
        QVERIFY(afterHello({0}, false) == Fault::OutOfTurn);
        QVERIFY(!afterHello({0, 0, 0, 1}) && afterHello({1, 0, 0, 1}) == Fault::TooLarge);
        QVERIFY(afterHello(link::frameOf(link::Report{})) == Fault::Unreadable);
    }

    /// A later version must still be able to tell this one that they differ.
    void theHelloAndTheRefusalsKeepTheirBytes() {
        QCOMPARE(link::frameOf(link::Hello{"AB", 1, 2, "G"}),
                 (link::Bytes{7, 0, 0, 0, 4, 'A', 'B', 2, 4, 2, 'G'}));
        QCOMPARE(link::refusalFor(link::Fault::WrongCode), (link::Bytes{1, 0, 0, 0, 2}));
        QCOMPARE(link::refusalFor(link::Fault::OtherVersion), (link::Bytes{1, 0, 0, 0, 4}));
    }

    void aRecordingGivesEachMomentInAnyOrder() {
        QVERIFY(rc::check([] {
            Dice dice(anySeed());
            Linked it(playedPack(true));
            link::Recording made;
            std::vector<Sample> seen;
            for (std::int64_t turn = 0; turn < 6; ++turn) {
                if (dice.oneIn(2)) {
                    doSomething(it.world, dice);
                }
                it.world.advance(realSeconds(dice.between(0, 5)));
                it.exchange();
                RC_ASSERT(made.add(50 * turn, *it.editor.game()));
                seen.push_back(it.world.sample(snowy, 0, false));
            }
            const Result<link::Recording> read = link::Recording::read(made.write());
            RC_ASSERT(read && read->lengthMs() == 250);
            Coordinator shown(playedPack(true));
            link::Mirror mirror;
            link::GameState state;
            for (int look = 0; look < 4; ++look) {
                const std::size_t turn = dice.below(seen.size());
                state = read->at(static_cast<std::int64_t>(50 * turn + dice.below(50)), state);
                mirror.show(state, shown);
                RC_ASSERT(differences(shown.sample(snowy, 0, false), seen[turn]) == "");
            }
        }));
    }

    void aRecordingThatIsCutShortIsRefusedEvenWithItsChecksumMended() {
        Linked it(playedPack(false));
        link::Recording made;
        for (const std::int64_t atMs : {0, 50}) {
            it.exchange();
            made.add(atMs, *it.editor.game());
        }
        for (link::Bytes bytes = made.write(); !bytes.empty();) {
            bytes.pop_back();
            QVERIFY(!link::Recording::read(bytes));
            if (link::Bytes mended = bytes; mended.size() >= envelope::byteCount) {
                envelope::seal(mended);
                QVERIFY(!link::Recording::read(mended));
            }
        }
    }

    void aRecordingStopsBeforeItIsTooLargeToOpen() {
        Linked it(playedPack(false));
        it.exchange();
        link::Report report = *it.editor.game();
        link::Recording made;
        int added = 0;
        for (; added < 10; ++added) {
            report.save = std::make_shared<link::Bytes>(std::size_t{10} << 20U);
            if (!made.add(added, report)) {
                break;
            }
        }
        QCOMPARE(added, 6);
    }
};

ALMANAC_TEST(LinkTest)

} // namespace almanac::testing::valleys

#include "link_test.moc"
