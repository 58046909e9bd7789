#pragma once

#include "authoring/statistics/progress.h"

#include <cstddef>

/// Work that is shared among the cores, and gives the very results that one core would.
namespace almanac::doc {

/// How many threads all such work may add to those that call it. At first it is none.
void allowExtraThreads(int count);

/// Takes in one part's result. These run one at a time and in the parts' order, on any thread.
/// False ends the work.
using Gather = std::function<bool()>;
/// Does one part. It may share out work of its own, which gets whatever cores are idle.
using Worker = std::function<Gather(std::size_t part, const Progress& progress)>;

/// Each thread gets a worker of its own from `hire`, which may so keep a cache. Only a few parts
/// are done ahead of their gathering. `progress` is called from one thread at a time, and once it
/// cancels nothing more is gathered.
void shareOut(std::size_t parts, const Progress& progress, const std::function<Worker()>& hire);

/// For parts that keep no cache: `gather(work(part, progress))`.
template <class Work, class Take>
void shareOut(std::size_t parts, const Progress& progress, const Work& work, const Take& gather) {
    shareOut(parts, progress, [&]() -> Worker {
        return [&](std::size_t part, const Progress& own) -> Gather {
            return [&gather, result = work(part, own)]() mutable {
                gather(std::move(result));
                return true;
            };
        };
    });
}

/// Does unlike tasks side by side. Each writes only to what is its own.
void sideBySide(const Progress& progress,
                std::initializer_list<std::function<void(const Progress&)>> tasks);

} // namespace almanac::doc
