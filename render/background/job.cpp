#include "render/background/job.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <array>

namespace almanac {

namespace {

constexpr int progressSteps = 1000;

/// Qt's global pool has a thread for each core, so a few long jobs would hold up every short one.
QThreadPool& poolFor(Job::Priority priority) {
    constexpr int mostThreads = 64;
    static std::array<QThreadPool, 2> pools;
    [[maybe_unused]] static const bool isPrepared = [] {
        for (QThreadPool& pool : pools) {
            pool.setMaxThreadCount(mostThreads);
        }
        pools.back().setThreadPriority(QThread::LowPriority);
        // Work that has outlived its job must end before the application and its statics do.
        qAddPostRoutine([] {
            for (QThreadPool& pool : pools) {
                pool.waitForDone();
            }
        });
        return true;
    }();
    return priority == Job::Priority::Low ? pools.back() : pools.front();
}

} // namespace

bool Job::Progress::operator()(double share) const {
    m_promise.setProgressValue(qRound(share * progressSteps));
    return !stopped();
}

Job::Job(Priority priority) : m_priority(priority) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::finish);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, [this] {
        if (m_state == State::Running) {
            emit progressed(percent());
        }
    });
}

Job::~Job() { cancel(); }

void Job::cancel() {
    m_waiting = nullptr;
    if (m_state == State::Running) {
        m_state = State::Stopping;
        m_watcher.cancel();
    }
}

void Job::wait() {
    while (m_state != State::Idle) {
        m_watcher.waitForFinished();
        finish();
    }
}

double Job::percent() const {
    return m_state == State::Running ? 100.0 * m_watcher.progressValue() / progressSteps : 0;
}

void Job::runNext() {
    if (m_state != State::Idle || !m_waiting) {
        return;
    }
    m_state = State::Running;
    auto run = [work = std::exchange(m_waiting, nullptr)](QPromise<Delivery>& promise) {
        promise.setProgressRange(0, progressSteps);
        promise.addResult(work(Progress(promise)));
    };
    m_watcher.setFuture(QtConcurrent::run(&poolFor(m_priority), std::move(run)));
}

void Job::finish() {
    // The watcher still tells of work that wait() has dealt with.
    if (m_state == State::Idle) {
        return;
    }
    const bool isWanted = std::exchange(m_state, State::Idle) == State::Running;
    const Delivery deliver = isWanted ? m_watcher.future().takeResult() : nullptr;
    runNext();
    // Last, because it may destroy this job.
    if (deliver) {
        deliver();
    }
}

} // namespace almanac
