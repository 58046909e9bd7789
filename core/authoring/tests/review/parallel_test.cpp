#include "authoring/compile/compile.h"
#include "authoring/report/review_json.h"
#include "authoring/statistics/parallel.h"
#include "authoring/tests/projects.h"
#include "testing/testing.h"

#include <rapidcheck.h>

#include <atomic>
#include <latch>
#include <numeric>

namespace almanac::doc {

using namespace test;

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void init() { allowExtraThreads(3); }
    void cleanup() { allowExtraThreads(0); }

    void partsRunAtOnceAndAreGatheredInOrder() {
        std::latch together(4);
        std::vector<std::size_t> gathered;
        double last = 0;
        bool rises = true;
        shareOut(
            200,
            [&](double share) {
                rises = rises && std::exchange(last, share) <= share;
                return true;
            },
            [&](std::size_t part, const Progress&) {
                if (part < 4) {
                    together.arrive_and_wait();
                }
                return part;
            },
            [&](std::size_t part) { gathered.push_back(part); });
        std::vector<std::size_t> expected(200);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(gathered, expected);
        QVERIFY(rises && last == 1);
    }

    void cancellingStopsEveryThread() {
        std::atomic<int> started = 0;
        const auto work = [&](std::size_t, const Progress&) { return ++started; };
        shareOut(100'000, [](double share) { return share < 0.001; }, work, [](int) {});
        QVERIFY(started >= 100 && started < 200);
    }

    void aFailureReachesTheCaller() {
        const auto work = [](std::size_t part, const Progress&) {
            return part == 50 ? throw std::bad_alloc() : part;
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, shareOut(100, {}, work, [](std::size_t) {}));
    }

    void everyAnswerIsThatOfOneCore() {
        const Document before = documentFrom(templates().front());
        Document after = before;
        editRegion(after, "marsh")->chances["rain"] = {flatTrack(0.3)};
        const PackPtr pack = must(buildPack(before));
        const Spot spot = spotIn(pack, "marsh");
        const GameTime start = pack->model().start;
        const Condition snowy = must(Condition::read("snow_depth > 0.02", Vocabulary(*pack)));
        const Condition foggy = must(Condition::read("fog > 4", Vocabulary(*pack)));
        const auto answers = [&] {
            return reportJson(makeReport(pack, {{"marsh"}, 2, 30, 20, {}, before.targets})) +
                   comparisonJson(must(compareProjects(before, after, 2))) +
                   matchesJson(*pack, snowy,
                               findMoments(spot, snowy, start, start + 800 * earthDayMs, 6)) +
                   seedsJson(*pack,
                             findSeeds(spot, foggy, {start, start + hourMs, false, 2000, 40}));
        };
        const std::string shared = answers();
        allowExtraThreads(0);
        QCOMPARE(shared, answers());
    }

    void aRunThatSpansThePartsOfASearchIsWhole() {
        const PackPtr pack = must(buildPack(project("")));
        const Condition later = must(Condition::read("month > 1", Vocabulary(*pack)));
        const Calendar& calendar = pack->calendar();
        QVERIFY(rc::check([&] {
            const GameTime from = calendar.dayNumber({2026, 1, 1}) * earthDayMs +
                                  *rc::gen::inRange<GameTime>(0, earthDayMs);
            const auto found = findMoments({pack}, later, from, from + 400 * earthDayMs, 1);
            RC_ASSERT(found.size() == 1U);
            RC_ASSERT(found[0].start == calendar.dayNumber({2026, 2, 1}) * earthDayMs);
            RC_ASSERT(found[0].end == calendar.dayNumber({2027, 1, 1}) * earthDayMs);
        }));
    }
};

ALMANAC_TEST(ParallelTest)

} // namespace almanac::doc

#include "parallel_test.moc"
