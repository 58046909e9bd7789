#include "runtime/benchmarks/sample_world.h"
#include "runtime/coordinator/coordinator.h"

#include <benchmark/benchmark.h>
#include <libnova/solar.h>
#include <libnova/transform.h>
#include <malloc.h>

#include <filesystem>

namespace almanac::benchmarks {

namespace {

constexpr RealTime frameSpan = realSecondNs / 60;

void libnovaSun(benchmark::State& state) {
    ln_lnlat_posn site{-64, 47};
    double julianDay = 2461188;
    for ([[maybe_unused]] auto round : state) {
        julianDay += 1.0 / 86400;
        ln_equ_posn equatorial{};
        ln_hrz_posn horizontal{};
        ln_get_solar_equ_coords(julianDay, &equatorial);
        ln_get_hrz_from_equ(&equatorial, &site, julianDay, &horizontal);
        benchmark::DoNotOptimize(horizontal);
    }
}
BENCHMARK(libnovaSun);

/// What a game does each frame: advance, move, read every value and look at the events.
void frame(benchmark::State& state) {
    Coordinator game(samplePack());
    game.teleportObserver(onBorder);
    game.observed();
    double sway = 0.01;
    for ([[maybe_unused]] auto round : state) {
        sway = -sway;
        game.moveObserver(onBorder + Vec3{sway, 0, 0});
        game.advance(frameSpan);
        benchmark::DoNotOptimize(game.observed().values.data());
        benchmark::DoNotOptimize(game.events().size());
    }
}
BENCHMARK(frame);

/// The heap that a coordinator holds after a day of play; it allocates nearly all of it when made.
void coordinatorMemory(benchmark::State& state) {
    const auto heap = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    samplePack();
    for ([[maybe_unused]] auto round : state) {
        const std::size_t before = heap();
        Coordinator game(samplePack());
        game.teleportObserver(onBorder);
        game.advance(1440 * realSecondNs);
        game.observed();
        game.windDrift();
        state.counters["bytes"] = static_cast<double>(heap() - before);
    }
}
BENCHMARK(coordinatorMemory)->Iterations(1)->Unit(benchmark::kMillisecond);

void strippedSize(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        state.counters["bytes"] =
            static_cast<double>(std::filesystem::file_size(ALMANAC_STRIPPED_RUNTIME));
    }
}
BENCHMARK(strippedSize)->Iterations(1);

} // namespace

} // namespace almanac::benchmarks
