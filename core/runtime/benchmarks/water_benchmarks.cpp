#include "almanac/almanac.h"
#include "runtime/benchmarks/sample_world.h"
#include "runtime/pack/tables.h"

#include <benchmark/benchmark.h>

namespace almanac::benchmarks {

namespace {

/// Points on the sample's water, scattered up to this far from a shore. The clocks move each round.
void waterQueries(benchmark::State& state) {
    const auto furthest = static_cast<double>(state.range());
    const std::vector<std::uint8_t> bytes = *doc::compilePack(sampleDocument());
    alm_pack* pack = nullptr;
    alm_coordinator* world = nullptr;
    alm_load_pack(bytes.data(), bytes.size(), &pack, nullptr);
    alm_create_coordinator(pack, nullptr, &world, nullptr);

    constexpr std::int32_t pointCount = 4096;
    const Waters& waters = samplePack()->tables().waters;
    std::vector<alm_vec3> points;
    for (std::uint64_t draw = 0; points.size() < pointCount; ++draw) {
        const Vec2 at{3000 * signedUniform(mix(1, draw)), 3000 * signedUniform(mix(2, draw))};
        if (const double shore = waters.at(at, 2 * furthest).shore; shore > 0 && shore < furthest) {
            points.push_back({at.x, 0, at.z});
        }
    }
    std::vector<alm_water> results(pointCount, ALM_STRUCT(alm_water));
    for ([[maybe_unused]] auto round : state) {
        std::int32_t count = 0;
        alm_advance(world, 1.0 / 60, nullptr);
        if (alm_sample_water(world, points.data(), pointCount, results.data(), pointCount, &count,
                             nullptr) != ALM_OK) {
            state.SkipWithError("The query was refused.");
        }
    }
    state.SetItemsProcessed(state.iterations() * pointCount);
    alm_destroy_coordinator(world);
    alm_destroy_pack(pack);
}
BENCHMARK(waterQueries)->Arg(20)->Arg(3000)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace almanac::benchmarks
