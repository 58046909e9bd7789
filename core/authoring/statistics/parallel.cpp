#include "authoring/statistics/parallel.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace almanac::doc {

namespace {

/// It falls below zero for a while when a thread that lent its core takes it back.
std::atomic<int> idleCores = 0;

bool takeCore() {
    int idle = idleCores;
    while (idle > 0 && !idleCores.compare_exchange_weak(idle, idle - 1)) {
    }
    return idle > 0;
}

class Crew {
public:
    Crew(std::size_t parts, const Progress& progress, const std::function<Worker()>& hire)
        : m_parts(parts), m_progress(progress), m_hire(hire) {}

    void run() {
        work();
        std::unique_lock lock(m_mutex);
        waitUntil(lock, [this] { return m_helping == 0; });
        lock.unlock();
        for (std::thread& thread : m_threads) {
            thread.join();
        }
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }

private:
    void work() {
        try {
            takeParts();
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_failure = std::current_exception();
            stop();
        }
    }

    void takeParts() {
        const Worker worker = m_hire();
        std::unique_lock lock(m_mutex);
        while (!m_stopped && m_next < m_parts) {
            const std::size_t part = m_next++;
            recruit();
            waitUntil(lock, [&] { return m_stopped || part < m_gathered + 4 * (m_helping + 1); });
            double counted = 0;
            const Progress own = [&](double share) {
                const std::scoped_lock held(m_mutex);
                return advance(counted, share);
            };
            if (advance(counted, 0)) {
                lock.unlock();
                Gather gather = worker(part, own);
                lock.lock();
                advance(counted, 1);
                m_ready.emplace(part, std::move(gather));
                gatherReady(lock);
            }
        }
    }

    /// Called as parts start and go on, as other work may have left a core idle since.
    void recruit() {
        if (m_stopped || m_next == m_parts || !takeCore()) {
            return;
        }
        try {
            m_threads.emplace_back([this] {
                work();
                const std::scoped_lock lock(m_mutex);
                ++idleCores;
                --m_helping;
                m_changed.notify_all();
            });
            ++m_helping;
        } catch (const std::system_error&) {
            // The system allows no more threads, and those that there are do the work.
            return;
        }
    }

    bool advance(double& counted, double share) {
        if (share > counted) {
            m_done += share - std::exchange(counted, share);
        }
        if (!m_stopped && !goOn(m_progress, std::min(m_done / m_parts, 1.0))) {
            stop();
        }
        recruit();
        return !m_stopped;
    }

    /// One thread at a time finds the next in order, as it is counted only once it is gathered.
    void gatherReady(std::unique_lock<std::mutex>& lock) {
        while (!m_stopped && m_ready.contains(m_gathered)) {
            const Gather gather = std::move(m_ready.extract(m_gathered).mapped());
            lock.unlock();
            const bool more = gather();
            lock.lock();
            ++m_gathered;
            m_stopped = m_stopped || !more;
            m_changed.notify_all();
        }
    }

    void stop() {
        m_stopped = true;
        m_changed.notify_all();
    }

    /// Other work may have this thread's core meanwhile.
    template <class Holds> void waitUntil(std::unique_lock<std::mutex>& lock, Holds holds) {
        if (!holds()) {
            ++idleCores;
            m_changed.wait(lock, holds);
            --idleCores;
        }
    }

    std::size_t m_parts;
    const Progress& m_progress;
    const std::function<Worker()>& m_hire;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<std::thread> m_threads;
    std::size_t m_helping = 0;
    std::size_t m_next = 0;
    std::size_t m_gathered = 0;
    std::map<std::size_t, Gather> m_ready;
    double m_done = 0; ///< In parts.
    bool m_stopped = false;
    std::exception_ptr m_failure;
};

} // namespace

void allowExtraThreads(int count) { idleCores = count; }

void shareOut(std::size_t parts, const Progress& progress, const std::function<Worker()>& hire) {
    if (parts > 0) {
        Crew(parts, progress, hire).run();
    }
}

void sideBySide(const Progress& progress,
                std::initializer_list<std::function<void(const Progress&)>> tasks) {
    const auto run = [&](std::size_t index, const Progress& own) {
        tasks.begin()[index](own);
        return true;
    };
    shareOut(tasks.size(), progress, run, [](bool) {});
}

} // namespace almanac::doc
