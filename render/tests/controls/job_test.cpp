#include "render/background/job.h"
#include "testing/input.h"
#include "testing/testing.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

#include <atomic>
#include <deque>
#include <memory>
#include <vector>

namespace almanac::testing {

class JobTest : public QObject {
    Q_OBJECT

    /// Holds a piece of work halfway until the test lets it go.
    struct Gate {
        QSemaphore reached;
        QSemaphore open;
        QSemaphore left;
        std::atomic<bool> wasStopped = false;
    };
    using GatePtr = std::shared_ptr<Gate>;

    static auto heldAt(const GatePtr& gate, int result) {
        return [gate, result](const Job::Progress& progress) {
            progress(0.5);
            gate->reached.release();
            gate->open.tryAcquire(1, patienceMs);
            gate->wasStopped = progress.stopped();
            gate->left.release();
            return result;
        };
    }

    static auto giving(int result) {
        return [result](const Job::Progress&) { return result; };
    }

    auto keep() {
        return [this](int result) { m_results.push_back(result); };
    }

    /// Returns once the work is at its gate.
    GatePtr hold(Job& job, int result) {
        auto gate = std::make_shared<Gate>();
        job.start(heldAt(gate, result), keep());
        waitFor("the work to start", [&] { return gate->reached.available() > 0; });
        return gate;
    }

    std::vector<int> m_results;

private slots:
    void init() { m_results.clear(); }

    void worksOnAnotherThreadAndDeliversOnThisOne() {
        Job job;
        std::vector<QThread*> threads;
        job.start([](const Job::Progress&) { return QThread::currentThread(); },
                  [&](QThread* worker) { threads = {worker, QThread::currentThread()}; });
        QVERIFY(job.busy() && threads.empty());
        QTRY_VERIFY(!job.busy());
        QVERIFY(threads.at(0) != thread() && threads.at(1) == thread());
    }

    void startStopsEarlierWorkAndOnlyTheLastResultArrives() {
        Job job;
        const GatePtr gate = hold(job, 1);
        job.start(giving(2), keep());
        job.start(giving(3), keep());
        gate->open.release();
        QTRY_VERIFY(!job.busy());
        QVERIFY(gate->wasStopped);
        QCOMPARE(m_results, std::vector{3});
    }

    void aStreamOfRequestsKeepsGivingResultsInOrder() {
        Job job;
        const GatePtr first = hold(job, 1);
        const auto third = std::make_shared<Gate>();
        job.queue(giving(2), keep());
        job.queue(heldAt(third, 3), keep());
        first->open.release();
        QTRY_COMPARE(m_results, std::vector{1});
        QVERIFY(job.busy() && !first->wasStopped);
        job.queue(giving(4), keep());
        third->open.release();
        QTRY_VERIFY(!job.busy());
        QCOMPARE(m_results, (std::vector{1, 3, 4}));
    }

    void aCancelDropsEvenAResultThatIsReady() {
        Job job;
        const GatePtr gate = hold(job, 1);
        job.queue(giving(2), keep());
        gate->open.release();
        QVERIFY(gate->left.tryAcquire(1, patienceMs));
        job.cancel();
        QVERIFY(!job.busy());
        job.wait();
        QCoreApplication::processEvents();
        QVERIFY(m_results.empty());
    }

    void destroyingItStopsTheWorkWithoutWaiting() {
        auto job = std::make_unique<Job>();
        const GatePtr gate = hold(*job, 1);
        job.reset();
        QCOMPARE(gate->left.available(), 0);
        gate->open.release();
        QTRY_COMPARE(gate.use_count(), 1);
        QCoreApplication::processEvents();
        QVERIFY(gate->wasStopped && m_results.empty());
    }

    void aDeliveryMayStartMoreWorkOrDestroyTheJob() {
        auto job = std::make_unique<Job>();
        job->start(giving(1), [&](int) { job->start(giving(2), [&](int) { job.reset(); }); });
        QTRY_VERIFY(!job);
    }

    void waitDeliversEachResultOnce() {
        Job job;
        job.queue(giving(1), keep());
        job.queue(giving(2), keep());
        job.wait();
        QCOMPARE(m_results, (std::vector{1, 2}));
        QCoreApplication::processEvents();
        QCOMPARE(m_results.size(), 2U);
    }

    void reportsProgressUntilItIsCancelled() {
        Job job;
        const QSignalSpy reports(&job, &Job::progressed);
        // Qt passes over reports that come in quick succession, so this keeps making new ones.
        job.start(
            [](const Job::Progress& progress) {
                for (int step = 500; progress(std::min(step, 1000) / 1000.0); ++step) {
                    QThread::msleep(1);
                }
                return 1;
            },
            keep());
        QTRY_VERIFY(!reports.isEmpty() && reports.last().first().toDouble() >= 50);
        QVERIFY(job.percent() >= 50 && job.percent() <= 100);
        job.cancel();
        const qsizetype before = reports.size();
        job.wait();
        QCoreApplication::processEvents();
        QCOMPARE(reports.size(), before);
        QCOMPARE(job.percent(), 0.0);
    }

    void longJobsDoNotHoldUpAShortOne() {
        std::deque<Job> slow(20);
        std::vector<GatePtr> gates;
        gates.reserve(slow.size());
        for (Job& job : slow) {
            gates.push_back(hold(job, 0));
        }
        Job quick;
        quick.start(giving(1), keep());
        QTRY_COMPARE(m_results, std::vector{1});
        for (const GatePtr& gate : gates) {
            gate->open.release();
        }
    }
};

ALMANAC_TEST(JobTest)

} // namespace almanac::testing

#include "job_test.moc"
