#include "runtime/benchmarks/sample_world.h"
#include "runtime/sampler/sampler.h"

#include <benchmark/benchmark.h>

namespace almanac::benchmarks {

namespace {

constexpr GameTime meanYearMs = 31'556'952'000;

void tickThroughYear(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        Sampler sampler(samplePack());
        const GameTime start = samplePack()->model().start;
        for (GameTime time = start; time < start + meanYearMs; time += minuteMs) {
            benchmark::DoNotOptimize(sampler.sample({time}).values.data());
        }
    }
}
BENCHMARK(tickThroughYear)->Unit(benchmark::kMillisecond);

/// A seek's cost depends on where in the ground's epoch it lands, so the months take turns.
void coldSeekYears(benchmark::State& state) {
    GameTime month = 0;
    for ([[maybe_unused]] auto round : state) {
        Sampler sampler(samplePack());
        const GameTime time = samplePack()->model().start + state.range() * meanYearMs +
                              month++ % 12 * meanYearMs / 12;
        benchmark::DoNotOptimize(sampler.sample({time}).values.data());
    }
}
BENCHMARK(coldSeekYears)->Arg(1)->Arg(1000)->Iterations(120)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace almanac::benchmarks
