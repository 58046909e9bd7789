#include "authoring/validate/validate.h"
#include "runtime/tests/water/water_worlds.h"
#include "testing/testing.h"

#include <rapidcheck.h>

using namespace almanac;
using namespace almanac::testing;

class WatersTest : public QObject {
    Q_OBJECT

    Coordinator m_game{packOf(windyIsland(10))};

    WaterSpot at(Vec2 point) { return m_game.water().waters().at(point); }

    QString nameAt(Vec2 point) {
        const WaterSpot spot = at(point);
        return spot.isWater() ? m_game.pack().model().water.bodies[*spot.body].id.c_str() : "land";
    }

    static QString problemOf(const std::string& body) {
        const Problems problems =
            doc::validate(documentOf(R"("water": {"bodies": [)" + body + "]}"));
        return problems.empty()
                   ? ""
                   : (problems[0].place.text() + ": " + problems[0].cause.text()).c_str();
    }

private slots:
    void theSmallerBodyLiesOverTheLargerInAnyOrder() {
        QCOMPARE(nameAt({50'000, 0}), "sea");
        QCOMPARE(nameAt({-600, 0}), "land");
        QCOMPARE(nameAt({-100, 0}), "tarn");
        QCOMPARE(nameAt({0, 0}), "land");
        QCOMPARE(nameAt({500, 0}), "beck");
        QCOMPARE(at({50'000, 0}).level, -2.0);
        QCOMPARE(at({50'000, 0}).depth, 12.0);
        QCOMPARE(at({-100, 0}).level, 20.0);
    }

    void aShoreIsACurveThroughItsPoints() {
        QNEAR(at({-200, 0}).shore, 0, 1e-6);
        QNEAR(at({-1010, 0}).shore, 10, 0.1);
        QCOMPARE(nameAt({-115, -115}), "tarn"); // Outside the diamond of the four points.
        QNEAR(m_game.water().waters().at({-700, 0}, 5000).shore, -300, 15);
    }

    void aRiverSlopesAndWidensByItself() {
        QNEAR(at({500, 0}).level, 14, 0.01);
        QNEAR(at({500, 0}).levelSlope.x, -0.02, 0.001);
        QNEAR(at({500, 0}).flow.x, 2.5, 0.02);
        QNEAR(at({600, 0}).flow.x, 3, 0.1);
        QNEAR(at({500, 0}).shore, 10.5, 0.1);
        QCOMPARE(nameAt({600, 14}), "beck");
        QCOMPARE(nameAt({400, 14}), "land");
        QVERIFY(m_game.water().sample({500, 0}).normal.x > 0);
    }

    void theSurfaceHasNoStepFromLakeToSea() {
        const auto& course = m_game.pack().model().water.bodies.back().course;
        const auto along = [&](double x) {
            const auto piece = static_cast<std::size_t>(x);
            const Vec2 from = course[piece].at;
            return m_game.water().sample(from + (course[piece + 1].at - from) * (x - piece) +
                                         Vec2{0, 2});
        };
        const auto end = static_cast<double>(course.size() - 1) - 0.01;
        QVERIFY(largestStep(0.0, end, 0.002, [&](double x) { return along(x).height; }) < 0.04);
        QVERIFY(largestStep(0.0, end, 0.002, [&](double x) { return along(x).current.x; }) < 0.03);
    }

    void theTreeFindsWhatAPlainSearchDoes() {
        QVERIFY(rc::check([] {
            const auto metres = rc::gen::inRange(-500, 500).as("a coordinate");
            std::vector<Vec2> points(*rc::gen::inRange(2, 40));
            for (Vec2& point : points) {
                point = {*metres * 1.0, *metres * 1.0};
            }
            const Vec2 probe{*metres + 0.5, *metres + 0.25};
            const LineTree tree(points);
            double least = 300;
            for (std::size_t piece = 0; piece + 1 < points.size(); ++piece) {
                least = std::min(least, lengthOf(tree.foot(piece, probe).away));
            }
            RC_ASSERT(lengthOf(tree.awayFromLine(probe, 300)) == least);
        }));
    }

    void faultsAreNamed() {
        QCOMPARE(problemOf(R"({"id": "sea", "kind": "ocean"})"), "");
        const QString crossing = problemOf(
            R"({"id": "bow", "kind": "lake", "outline": [[0, 0], [90, 90], [90, 0], [0, 90]]})");
        QVERIFY2(crossing.contains("bow") && crossing.contains("crosses itself") &&
                     crossing.contains("[90, 0]"),
                 qPrintable(crossing));
        QVERIFY(problemOf(R"({"id": "a", "kind": "ocean"}, {"id": "b", "kind": "ocean"})")
                    .contains("an ocean already"));
        QVERIFY(problemOf(R"({"id": "a", "kind": "river", "level": 3})").contains("no \"level\""));
        QVERIFY(problemOf(R"({"id": "a", "kind": "river", "course": [{"at": [1, 1]}]})")
                    .contains("course"));
        QVERIFY(problemOf(R"({"id": "a", "kind": "ocean", "color": 3})").contains("color"));
    }

    void itIsSavedAsItWasRead() {
        const doc::Document document = windyIsland(3);
        QVERIFY(orFail(doc::readProject(doc::writeProject(document))) == document);
    }
};

ALMANAC_TEST(WatersTest)
#include "waters_test.moc"
