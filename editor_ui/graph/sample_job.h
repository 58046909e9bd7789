#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QThreadPool>

#include <atomic>

namespace almanac::editor {

/// Samples the climate for a picture, on a thread and with a Sampler of its own.
class SampleJob : public QObject {
public:
    /// True once the result is no longer wanted.
    using Stopped = std::function<bool()>;

    explicit SampleJob(Workspace& workspace);
    ~SampleJob() override;

    /// Runs `work(Sampler&, const Stopped&)` on the current pack and hands its result to `done` on
    /// this thread. It replaces work that is waiting and lets running work finish, so that a
    /// stream of changes still gives pictures; cancel() first where the old one is of no use.
    template <class Work, class Done> void start(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](Sampler& sampler,
                                                                 const Stopped& stopped) {
            return std::function<void()>(
                [done, result = work(sampler, stopped)]() mutable { done(std::move(result)); });
        });
    }

    void cancel();
    /// Whether the last work started has yet to hand over its result.
    bool busy() const { return m_delivered != m_started; }

private:
    void enqueue(std::function<std::function<void()>(Sampler&, const Stopped&)> task);
    Sampler& samplerFor(const PackPtr& pack, const SamplerOptions& options);

    Workspace& m_workspace;
    std::uint64_t m_started = 0;
    std::uint64_t m_delivered = 0;
    std::atomic<std::uint64_t> m_cancelled = 0; ///< All work up to this number.
    std::optional<Sampler> m_sampler;           ///< The worker's, kept warm between runs.
    std::optional<std::uint64_t> m_samplerSeed;
    QThreadPool m_pool;
};

} // namespace almanac::editor
