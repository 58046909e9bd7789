#include "runtime/benchmarks/sample_world.h"
#include "runtime/sampler/sampler.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace almanac::benchmarks {

namespace {

constexpr int batchSide = 128;

/// A grid over a square around the site, at eye height.
std::vector<Vec3> gridOver(double widthMetres) {
    std::vector<Vec3> points;
    for (int row = 0; row < batchSide; ++row) {
        for (int column = 0; column < batchSide; ++column) {
            points.push_back({((column + 0.5) / batchSide - 0.5) * widthMetres, 1.7,
                              ((row + 0.5) / batchSide - 0.5) * widthMetres});
        }
    }
    return points;
}

/// Each round takes another instant, 1.3 days on, and warms it outside the timing.
void runBatches(benchmark::State& state, const PackPtr& pack, const std::vector<Vec3>& points) {
    Sampler sampler(pack);
    GameTime time = pack->model().start;
    const auto batch = [&] {
        for (const Vec3& point : points) {
            benchmark::DoNotOptimize(sampler.sample({time, point}).values.data());
        }
    };
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        time += 31 * hourMs;
        batch();
        state.ResumeTiming();
        batch();
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(points));
}

/// Every value, the ground and the responses included, over the whole sample world.
void batch(benchmark::State& state) { runBatches(state, samplePack(), gridOver(4000)); }
BENCHMARK(batch)->Iterations(280)->Unit(benchmark::kMillisecond);

/// The sample's regions, copied as spheres onto a square grid that the points span.
void batchAmongRegions(benchmark::State& state) {
    constexpr double spacing = 600;
    const int side = static_cast<int>(std::sqrt(state.range()));
    doc::Document document = sampleDocument();
    const doc::Document sample = document;
    std::erase_if(document.regions, [](const auto& region) { return region->id != "world"; });
    for (int index = 0; index < side * side; ++index) {
        doc::Region region =
            *doc::findRegion(sample, std::array{"coast", "highlands", "marsh"}[index % 3]);
        const int row = index / side;
        region.id = "r" + std::to_string(100'000 + index);
        region.shape = Sphere{
            {(index % side + 0.5 - side / 2.0) * spacing, 0, (row + 0.5 - side / 2.0) * spacing},
            200};
        region.blendDistance = 90;
        doc::insertRegion(document, region);
    }
    runBatches(state, *doc::buildPack(document), gridOver(side * spacing));
}
BENCHMARK(batchAmongRegions)->Arg(100)->Arg(10'000)->Iterations(40)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace almanac::benchmarks
