#include "editor_ui/graph/sample_job.h"

namespace almanac::editor {

SampleJob::SampleJob(Workspace& workspace) : m_workspace(workspace) { m_pool.setMaxThreadCount(1); }

SampleJob::~SampleJob() {
    cancel();
    m_pool.waitForDone();
}

void SampleJob::cancel() {
    m_pool.clear();
    m_cancelled = m_started;
    m_delivered = m_started;
}

void SampleJob::enqueue(std::function<std::function<void()>(Sampler&, const Stopped&)> task) {
    m_pool.clear();
    m_pool.start([this, task = std::move(task), number = ++m_started, pack = m_workspace.pack(),
                  options = m_workspace.samplerOptions()] {
        const Stopped stopped = [this, number] { return number <= m_cancelled; };
        QMetaObject::invokeMethod(
            this, [this, number, stopped, deliver = task(samplerFor(pack, options), stopped)] {
                if (!stopped()) {
                    m_delivered = number;
                    deliver();
                }
            });
    });
}

Sampler& SampleJob::samplerFor(const PackPtr& pack, const SamplerOptions& options) {
    if (!m_sampler || &m_sampler->pack() != pack.get() || m_samplerSeed != options.seed) {
        m_sampler.emplace(pack, options);
        m_samplerSeed = options.seed;
    }
    return *m_sampler;
}

} // namespace almanac::editor
