#include "authoring/report/pages.h"
#include "runtime/benchmarks/sample_world.h"

#include <benchmark/benchmark.h>

#include <ctime>
#include <malloc.h>
#include <sys/resource.h>

namespace almanac::benchmarks {

namespace {

std::string marshReport(int years, const doc::Progress& progress = {}) {
    return doc::pageHtml(doc::reportPage(
        doc::makeReport(samplePack(), {.regions = {"marsh"}, .years = years}, progress)));
}

template <class Work> double cpuSecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1.0 * (std::clock() - start) / CLOCKS_PER_SEC;
}

/// The whole page, with its spells and sessions, against one sample of each hour and nothing else.
void reportAgainstSampling(benchmark::State& state) {
    constexpr int years = 100;
    const doc::Spot spot = doc::spotIn(samplePack(), "marsh");
    const doc::Period period = doc::yearsAt(spot, years);
    double sampling = 0;
    double report = 0;
    for ([[maybe_unused]] auto round : state) {
        sampling += cpuSecondsOf([&] {
            Sampler sampler(spot.pack);
            for (GameTime time = period.start(); time < period.end(); time += hourMs) {
                benchmark::DoNotOptimize(sampler.sample({time, spot.position}).values.data());
            }
        });
        report += cpuSecondsOf([] { benchmark::DoNotOptimize(marshReport(years)); });
    }
    state.counters["sampling_s"] = sampling / state.iterations();
    state.counters["report_s"] = report / state.iterations();
    state.counters["ratio"] = report / sampling;
}
BENCHMARK(reportAgainstSampling)->Iterations(2)->Unit(benchmark::kSecond);

/// The process's peak counts whatever ran before, so run this by itself.
void reportMemoryAtYears(benchmark::State& state) {
    std::size_t heap = 0;
    for ([[maybe_unused]] auto round : state) {
        marshReport(state.range(), [&](double) {
            const struct mallinfo2 now = mallinfo2();
            heap = std::max(heap, now.uordblks + now.hblkhd);
            return true;
        });
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["heap_MB"] = heap / 1e6;
    state.counters["process_MB"] = usage.ru_maxrss / 1e3;
}
BENCHMARK(reportMemoryAtYears)->Arg(100)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace

} // namespace almanac::benchmarks
