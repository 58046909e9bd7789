#include "authoring/validate/validate.h"
#include "editor_ui/benchmarks/bench.h"
#include "editor_ui/files/project_files.h"
#include "plugins/host/project_file.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace almanac::benchmarks {

namespace {

/// One step of dragging a key, until the curves, the year's timeline and the viewport's inputs have
/// it. The time is that of every thread; compare it with the 16.7 ms of a frame.
void editReachesEverything(benchmark::State& state) {
    Bench bench;
    bench.workspace.beginDrag("Drag");
    double celsius = 20;
    for ([[maybe_unused]] auto round : state) {
        bench.workspace.updateDrag(warmSummer("world", celsius += 0.01));
        bench.catchUp();
    }
}
BENCHMARK(editReachesEverything)
    ->MeasureProcessCPUTime()
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(editReachesEverything)
    ->Name("editOnTheUiThread")
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);

/// What the viewport's refined frame adds, once the edits pause.
void groundSettles(benchmark::State& state) {
    Bench bench;
    double celsius = 20;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        bench.workspace.edit("Warm", warmSummer("world", celsius += 0.01));
        state.ResumeTiming();
        bench.readViewportInputs();
    }
}
BENCHMARK(groundSettles)->Iterations(10)->Unit(benchmark::kMillisecond);

/// On a thread of its own in the editor, after an edit or opening.
void warningsArrive(benchmark::State& state) {
    const doc::Document document = worldOf(state.range());
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(doc::review(document));
    }
}
BENCHMARK(warningsArrive)->Arg(5)->Arg(1000)->Iterations(1)->Unit(benchmark::kMillisecond);

void editReachesThePack(benchmark::State& state) {
    editor::Workspace workspace(worldOf(state.range()));
    workspace.beginDrag("Drag");
    double celsius = 20;
    for ([[maybe_unused]] auto round : state) {
        workspace.updateDrag(warmSummer("world", celsius += 0.01));
    }
}
BENCHMARK(editReachesThePack)->Arg(5)->Arg(1000)->Iterations(30)->Unit(benchmark::kMillisecond);

struct SavedWorld {
    explicit SavedWorld(benchmark::State& state) {
        if (!host::saveProject(worldOf(state.range()), file).empty()) {
            state.SkipWithError("The project could not be saved.");
        }
    }

    QTemporaryDir folder;
    QString file = folder.filePath("world.almanac");
};

/// The sample has 5 regions.
void openInANewWindow(benchmark::State& state) {
    const SavedWorld saved(state);
    for ([[maybe_unused]] auto round : state) {
        std::optional<Bench> bench(saved.file);
        state.PauseTiming();
        bench.reset();
        state.ResumeTiming();
    }
}
BENCHMARK(openInANewWindow)
    ->Arg(5)
    ->Arg(1000)
    ->MeasureProcessCPUTime()
    ->Iterations(4)
    ->Unit(benchmark::kMillisecond);

void openInTheSameWindow(benchmark::State& state) {
    const SavedWorld saved(state);
    Bench bench;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        bench.workspace.open({}, {});
        bench.catchUp();
        state.ResumeTiming();
        bench.window.findChild<editor::ProjectFiles*>()->open(saved.file);
        bench.catchUp();
    }
}
BENCHMARK(openInTheSameWindow)
    ->Arg(5)
    ->Arg(1000)
    ->MeasureProcessCPUTime()
    ->Iterations(4)
    ->Unit(benchmark::kMillisecond);

/// Each is an undo step, on another region.
void thousandEdits(benchmark::State& state) {
    const SavedWorld saved(state);
    Bench bench(saved.file);
    int edits = 0;
    for ([[maybe_unused]] auto round : state) {
        const std::string region = "region_" + std::to_string(5 + edits++ % 995);
        bench.workspace.select({editor::Selection::Kind::Region, region});
        bench.workspace.edit("Warm", warmSummer(region, 30 + edits * 0.001));
        bench.catchUp();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(thousandEdits)->Arg(1000)->Iterations(1000)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace almanac::benchmarks
