#include "editor_ui/tests/support/records.h"
#include "plugins/host/import_run.h"

#include <benchmark/benchmark.h>

namespace almanac::benchmarks {

namespace {

/// From the bytes of a century of days to the project, and its comparison over another.
void importCentury(benchmark::State& state) {
    const host::PluginRegistry plugins;
    const host::ImportRequest request{.bytes = testing::metricTable(100),
                                      .answers = {{"latitude", "50"}, {"longitude", "10"}}};
    for ([[maybe_unused]] auto round : state) {
        const auto imported = host::runImport(plugins, request);
        if (!imported || !imported->document) {
            state.SkipWithError("The import failed.");
            break;
        }
    }
}
BENCHMARK(importCentury)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace almanac::benchmarks
