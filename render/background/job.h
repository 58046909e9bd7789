#pragma once

#include <QFutureWatcher>
#include <QPromise>

#include <cstdint>
#include <functional>
#include <utility>

namespace almanac {

/// Does one piece of work at a time on another thread, and hands each result back on the thread
/// that owns the job. All background work of the viewport and the editor goes through one of these.
///
/// `work(const Progress&)` runs on the other thread, and `done(result)` on this one. Destroying the
/// job cancels without waiting, so `work` must own all that it uses. `done` may use the job's
/// owner, because it is never called after a cancel.
class Job : public QObject {
    Q_OBJECT

public:
    enum class Priority : std::uint8_t { Normal, Low };

    /// The work's side of the job. Any thread may use it until the work returns.
    class Progress;

    explicit Job(Priority priority = Priority::Normal);
    ~Job() override;

    /// Cancels all earlier work, so that only this result arrives.
    template <class Work, class Done> void start(Work work, Done done) {
        cancel();
        queue(std::move(work), std::move(done));
    }

    /// Replaces work that is waiting, but lets running work finish and deliver first. Use it for a
    /// stream of requests, such as a drag, where start() would give nothing until the stream ended.
    template <class Work, class Done> void queue(Work work, Done done) {
        m_waiting = [work = std::move(work), done = std::move(done)](const Progress& progress) {
            return Delivery([done, result = work(progress)]() mutable { done(std::move(result)); });
        };
        runNext();
    }

    /// Drops waiting work and tells running work to stop. Neither delivers a result.
    void cancel();
    /// Blocks until no work runs or waits, and delivers the results that are due.
    void wait();
    /// Whether a result is still to come. Within `done`, that means a newer one.
    bool busy() const { return m_state == State::Running || m_waiting; }
    /// What the running work last reported, in percent. It is 0 if none is running.
    double percent() const;

signals:
    /// At most about 25 times a second.
    void progressed(double percent);

private:
    enum class State : std::uint8_t { Idle, Running, Stopping };
    using Delivery = std::function<void()>;

    void runNext();
    void finish();

    Priority m_priority;
    State m_state = State::Idle;
    std::function<Delivery(const Progress&)> m_waiting;
    QFutureWatcher<Delivery> m_watcher;
};

class Job::Progress {
public:
    explicit Progress(QPromise<Delivery>& promise) : m_promise(promise) {}

    /// True once the result is no longer wanted.
    bool stopped() const { return m_promise.isCanceled(); }
    /// Reports the share of the work that is done, from 0 to 1. False once stopped.
    bool operator()(double share) const;

private:
    QPromise<Delivery>& m_promise;
};

} // namespace almanac
