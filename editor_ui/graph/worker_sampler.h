#pragma once

#include "editor_ui/workspace/workspace.h"
#include "render/background/job.h"

#include <memory>
#include <optional>

namespace almanac::editor {

/// A Sampler for the work of one Job, whose caches stay warm from one piece of work to the next.
class WorkerSampler {
public:
    /// Turns `work(Sampler&, const Job::Progress&)` into that job's work, on the present pack.
    template <class Work> auto lend(const Workspace& workspace, Work work) const {
        return [kept = m_kept, pack = workspace.pack(), options = workspace.samplerOptions(),
                work = std::move(work)](const Job::Progress& progress) {
            if (!kept->sampler || &kept->sampler->pack() != pack.get() ||
                kept->seed != options.seed) {
                kept->sampler.emplace(pack, options);
                kept->seed = options.seed;
            }
            return work(*kept->sampler, progress);
        };
    }

private:
    struct Kept {
        std::optional<Sampler> sampler;
        std::optional<std::uint64_t> seed;
    };

    std::shared_ptr<Kept> m_kept = std::make_shared<Kept>();
};

} // namespace almanac::editor
