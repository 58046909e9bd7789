#include "runtime/tests/support/random_play.h"
#include "testing/testing.h"

#include <rapidcheck.h>

#include <set>

namespace almanac::testing::valleys {

class PeersTest : public QObject {
    Q_OBJECT

    using Bytes = std::vector<std::uint8_t>;

    static Bytes update(const Coordinator& server, Coordinator& client) {
        const Bytes message = server.changesSince(client.serverRevision());
        return client.applyChanges(message).empty() ? message : Bytes();
    }

    /// A client behind a pipe that loses, delays, repeats and reorders, both ways.
    struct Client {
        Coordinator game;
        std::vector<Bytes> onTheWay{};
        Revision acknowledged = 0;

        void exchange(const Coordinator& server, Dice& dice) {
            if (!dice.oneIn(3)) {
                onTheWay.push_back(server.changesSince(acknowledged));
            }
            while (!onTheWay.empty() && !dice.oneIn(3)) {
                const auto next =
                    onTheWay.begin() + static_cast<std::ptrdiff_t>(dice.below(onTheWay.size()));
                RC_ASSERT(game.applyChanges(*next).empty());
                if (!dice.oneIn(4)) {
                    onTheWay.erase(next);
                }
            }
            acknowledged = dice.oneIn(2) ? game.serverRevision() : acknowledged;
        }
    };

private slots:
    void clientsHealOverAnUnreliablePipe() {
        QVERIFY(rc::check([] {
            const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<Hash>()));
            const PackPtr& played = playedPack(seed % 2 == 1);
            Dice dice(seed);
            Coordinator server(played, {.seed = seed});
            std::array clients{Client{Coordinator(played)}, Client{Coordinator(played)},
                               Client{Coordinator(played)}};
            for (int turn = 0; turn < 30; ++turn) {
                doSomething(server, dice);
                const RealTime span = realSeconds(dice.between(0, dice.among({0.3, 100.0})));
                server.advance(span);
                for (Client& client : clients) {
                    client.game.advance(span);
                    client.exchange(server, dice);
                }
                clients[0].game.sample(dice.place());
            }
            server.advance(realSeconds(2));
            for (Client& client : clients) {
                update(server, client.game);
                RC_ASSERT(client.game.time() == server.time());
                RC_ASSERT(client.game.overrides().size() == server.overrides().size());
                for (int question = 0; question < 3; ++question) {
                    const Query query{server.time(), dice.place()};
                    RC_ASSERT(differences(client.game.sampler().sample(query),
                                          server.sampler().sample(query)) == "");
                }
            }
            RC_ASSERT(clients[1].game.windDrift() == server.windDrift());
        }));
    }

    void aChangeTakesTensOfBytes() {
        Coordinator server(pack());
        Coordinator client(pack());
        for (int hour = 0; hour < 100; ++hour) {
            playFor(server, overrideOf(channel::Precipitation, 2), 1);
        }
        update(server, client);
        const auto cost = [&] {
            server.advance(realSeconds(31.7));
            return update(server, client).size();
        };
        QVERIFY2(cost() < 45, "A message with no change");
        const Handle handle =
            server.push(within(overrideOf(channel::Precipitation, 2.5, 3), {120.5, 3, -40.25}, 80));
        QVERIFY2(cost() < 130, "A push");
        for (int step = 1; step < 50; ++step) {
            server.moveOverride(handle, {step * 33.3, 3, -40.1});
            QVERIFY2(cost() < 100, "A move");
        }
        server.release(handle);
        QVERIFY2(cost() < 110, "A release");
    }

    void aClientKeepsWhatIsItsOwnAndNothingRepeats() {
        Coordinator server(pack());
        Coordinator client(pack());
        server.advance(realSeconds(1000));
        const Handle served = server.push(overrideOf(channel::Hail, 1));
        const Handle own = client.push(overrideOf(channel::Fog, 7, 100));
        client.teleportObserver(stormy);
        client.advance(realSeconds(10));
        QCOMPARE(own, served);
        update(server, client);
        QVERIFY(client.observer() == stormy);
        QNEAR(client.observed()[channel::Fog], 0.7, 1e-9);

        // Messages are up to two seconds late.
        std::multiset<GameTime> strikes;
        std::vector<Bytes> sent;
        const GameTime start = client.time();
        for (std::size_t frame = 0; frame < 3000; ++frame) {
            server.advance(realSeconds(0.1));
            client.advance(realSeconds(0.1));
            for (const Event& event : client.events()) {
                if (event.kind == Event::Kind::Strike) {
                    strikes.insert(event.time);
                }
            }
            sent.push_back(server.changesSince(client.serverRevision()));
            if (frame % 50 == 49) {
                QVERIFY(client.applyChanges(sent[frame - frame / 50 % 20]).empty());
            }
        }
        QVERIFY(strikes.size() > 30);
        std::vector<Strike> all;
        server.sampler().strikes(stormy, start + 1, *strikes.rbegin() + 1, all);
        QVERIFY(std::ranges::equal(strikes, all, {}, {}, &Strike::time));

        const Episode& fromServer = client.overrides().front();
        QVERIFY(fromServer.handle != own && !client.release(fromServer.handle));
        QVERIFY(client.release(own));
        client.advance(realSeconds(100));
        QCOMPARE(client.observed()[channel::Fog], 0.0);
        QCOMPARE(client.observed()[channel::Hail], 1.0);
        client.leaveServer();
        QCOMPARE(client.observed()[channel::Hail], 0.0);
    }

    void anotherPackAndDamageAreRefused() {
        Coordinator server(pack());
        Coordinator client(pack());
        server.push(forcedRain());
        const Bytes good = server.changesSince(0);
        QVERIFY(!Coordinator(playedPack(false)).applyChanges(good).empty());
        for (std::size_t index = 0; index < good.size(); ++index) {
            Bytes changed = good;
            changed[index] ^= 4U;
            QVERIFY(!client.applyChanges(changed).empty());
            QVERIFY(!client.applyChanges(std::span(good).first(index)).empty());
        }
        QVERIFY(client.overrides().empty() && client.serverRevision() == 0);
    }
};

ALMANAC_TEST(PeersTest)

} // namespace almanac::testing::valleys

#include "peers_test.moc"
