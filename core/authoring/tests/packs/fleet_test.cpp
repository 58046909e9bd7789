#include "authoring/boats/fleet.h"
#include "runtime/tests/water/water_worlds.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::boats;
using namespace almanac::testing;

class FleetTest : public QObject {
    Q_OBJECT

    static constexpr Vec2 openSea{5000, 0};

    static Coordinator seaWithWind(double windSpeed) {
        doc::Document document = windyIsland(windSpeed);
        document.water.currentSpeed = 0;
        return Coordinator(packOf(document));
    }

    /// They touch each other.
    static Fleet huddle(const std::vector<double>& lengths) {
        std::vector<Boat> boats;
        boats.reserve(lengths.size());
        for (const double length : lengths) {
            boats.push_back({.length = length, .position = openSea + Vec2{0.1 * boats.size(), 0}});
        }
        return Fleet({.center = openSea}, boats);
    }

    static std::vector<bool> whichSink(const Fleet& fleet) {
        std::vector<bool> sinking;
        for (const Boat& boat : fleet.boats()) {
            sinking.push_back(boat.sunk.has_value());
        }
        return sinking;
    }

    Coordinator m_calm = seaWithWind(0);

private slots:
    void boatsOfSeveralSizesAreLaunchedOnWaterAndApart() {
        Fleet fleet({.center = {1000, -300}, .radius = 200}, m_calm.water());
        QCOMPARE(fleet.boats().size(), FleetOptions().lengths.size());
        for (const Boat& boat : fleet.boats()) {
            QVERIFY(m_calm.water().sample(boat.position).spot.isWater());
        }
        fleet.advance(realSecondNs, m_calm.water());
        QCOMPARE(fleet.tally().collisions, 0);
        QVERIFY(Fleet({.center = {-600, 0}, .radius = 50}, m_calm.water()).boats().empty());
    }

    void boatsFloatOnTheWavesAndSmallOnesHeelMore() {
        Coordinator game = seaWithWind(14);
        const Fleet fleet = huddle({3, 40});
        std::array<double, 2> heel{};
        for (int frame = 0; frame < 200; ++frame) {
            game.advance(realSecondNs / 5);
            const BoatPose pose = fleet.pose(fleet.boats()[0], game.water());
            QNEAR(pose.position.y, game.water().sample(openSea).height, 0.15);
            heel[0] += pose.heelDegrees;
            heel[1] += fleet.pose(fleet.boats()[1], game.water()).heelDegrees;
        }
        QVERIFY(heel[1] > 0 && heel[0] > 1.3 * heel[1]);
    }

    void boatsDriftUpToASpeedLimit() {
        Coordinator game = seaWithWind(20);
        Fleet free({}, {Boat{.position = openSea}});
        Fleet limited({.speedLimit = 0.5}, {Boat{.position = openSea}});
        free.advance(realSeconds(10), game.water());
        limited.advance(realSeconds(10), game.water());
        QNEAR(free.boats()[0].velocity.x, 1.2, 0.01);
        QNEAR(limited.boats()[0].velocity.x, 0.5, 1e-9);
        QVERIFY(limited.boats()[0].position.x - openSea.x <= 5);
    }

    void aBoatStopsAtTheShore() {
        Coordinator game = seaWithWind(20);
        Fleet fleet({}, {Boat{.position = {-1020, 0}}});
        for (int round = 0; round < 12; ++round) {
            fleet.advance(realSeconds(10), game.water());
        }
        QNEAR(game.water().sample(fleet.boats()[0].position).spot.depth, 0.3, 0.02);
    }

    void theSmallerSinks() {
        Fleet fleet = huddle({9, 4});
        fleet.advance(Fleet::stepNs, m_calm.water());
        QCOMPARE(whichSink(fleet), (std::vector{false, true}));
    }

    void bothSinkIfEqual() {
        Fleet fleet = huddle({4, 4});
        fleet.advance(Fleet::stepNs, m_calm.water());
        QCOMPARE(whichSink(fleet), (std::vector{true, true}));
    }

    void eachCollisionIsJudgedOnce() {
        Fleet fleet = huddle({9, 4});
        fleet.advance(realSeconds(5), m_calm.water());
        QCOMPARE(fleet.tally().collisions, 1);
    }

    void aBoatSinksSlowlyAndOnlyOnce() {
        Fleet fleet = huddle({9, 4, 12});
        double height = -2;
        for (int step = 1; step <= Fleet::sinkingSteps; ++step) {
            fleet.advance(Fleet::stepNs, m_calm.water());
            const double lower = fleet.pose(fleet.boats()[1], m_calm.water()).position.y;
            QVERIFY(lower <= height + 1e-9 && lower > height - 0.05);
            height = lower;
        }
        QVERIFY(height < -2 - 4);
        QCOMPARE(fleet.tally().collisions, 3);
        QCOMPARE(fleet.tally().sinkings, 2);
    }

    void aNewBoatIsLaunchedForEachThatSank() {
        Fleet fleet = huddle({9, 4});
        fleet.advance(realSeconds(7), m_calm.water());
        QCOMPARE(fleet.tally().launches, 0);
        fleet.advance(realSeconds(7), m_calm.water());
        QCOMPARE(fleet.tally().launches, 1);
        QCOMPARE(whichSink(fleet), (std::vector{false, false}));
        QCOMPARE(fleet.boats()[1].length, 4.0);
        QCOMPARE(fleet.boats()[1].id, 3U);
    }

    void boatsStepAtAFixedRate() {
        const FleetOptions inTheMaw{.center = {0, 2000}, .radius = 60};
        Fleet smooth(inTheMaw, m_calm.water());
        Fleet coarse(inTheMaw, m_calm.water());
        for (int second = 0; second < 30; ++second) {
            for (int frame = 0; frame < 125; ++frame) {
                smooth.advance(realSecondNs / 125, m_calm.water());
            }
            coarse.advance(realSecondNs, m_calm.water());
        }
        QVERIFY(smooth.tally().collisions > 0);
        QVERIFY(std::ranges::equal(smooth.boats(), coarse.boats(), {}, &Boat::position,
                                   &Boat::position));
    }
};

ALMANAC_TEST(FleetTest)
#include "fleet_test.moc"
