#include "authoring/edits/masks.h"
#include "authoring/edits/transfer.h"
#include "authoring/review/review.h"
#include "authoring/templates/templates.h"
#include "authoring/text/problem_list.h"
#include "authoring/validate/validate.h"
#include "editor_ui/benchmarks/bench.h"
#include "editor_ui/chances/chance_chart.h"
#include "editor_ui/curves/curve_view.h"
#include "editor_ui/files/project_files.h"
#include "editor_ui/shell/docks.h"
#include "plugins/host/pictures.h"
#include "plugins/host/project_file.h"
#include "runtime/regions/volume.h"

#include <QAction>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <cmath>
#include <sys/resource.h>

namespace almanac::benchmarks {

namespace {

/// Each round moves the mouse, and waits until the curves, the year's timeline and the viewport's
/// inputs have the edit. Compare the time with the 16.7 ms of a frame.
void timeDrag(benchmark::State& state, Bench& bench, QWidget& view, QPointF from) {
    const auto send = [&](QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, view.mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                          {});
        QCoreApplication::sendEvent(&view, &event);
    };
    send(QEvent::MouseButtonPress, from);
    bench.settle();
    int step = 0;
    for ([[maybe_unused]] auto round : state) {
        const std::uint64_t before = bench.workspace.pack()->checksum();
        send(QEvent::MouseMove, from - QPointF(0, 8 + 8 * (step++ % 4)));
        bench.catchUp();
        if (bench.workspace.pack()->checksum() == before) {
            state.SkipWithError("The drag changed nothing.");
            break;
        }
    }
}

void editByDraggingAKey(benchmark::State& state) {
    Bench bench;
    bench.workspace.select({editor::Selection::Kind::Region, "world"});
    bench.settle();
    auto& view = *bench.window.findChild<editor::CurveView*>("yearCurve");
    timeDrag(state, bench, view, view.keyPosition(3));
}

void editByDraggingAChance(benchmark::State& state) {
    Bench bench;
    bench.workspace.select({editor::Selection::Kind::Region, "world"});
    bench.window.findChild<editor::Docks*>()->bringForward("chances");
    bench.settle();
    bench.window.findChild<QAction*>("showChanceChart")->trigger();
    bench.settle();
    auto& chart = *bench.window.findChild<editor::ChanceChart*>();
    timeDrag(state, bench, chart,
             chart.blockRect(*bench.workspace.pack()->findWeather("rain"), 3).center());
}

/// The tutorial's island in Unreal's axes: eight painted regions, 31 circles, and six climates.
QString saveIsland(const QTemporaryDir& folder) {
    const std::string biomes = ALMANAC_DOCS_DIR "/tutorial/biomes.png";
    constexpr double width = 1'612'800;
    doc::Document document = doc::documentFrom(doc::templates()[2]);
    document.space = {0.01, Axis::PlusZ, Axis::MinusY, Axis::PlusX};
    document.preview = {
        .terrain =
            doc::Terrain{ALMANAC_DOCS_DIR "/tutorial/heights.png", {}, width, {-12'400, 192'400}}};
    document.water = {.bodies = {{.id = "ocean", .kind = WaterKind::Ocean}}};
    const doc::Paints paints = *host::paintsIn(QString::fromStdString(biomes));
    for (int index = 0; index < 39; ++index) {
        doc::Region region{.id = "region_" + std::to_string(index),
                           .priority = 1 + index,
                           .blendDistance = 10'000};
        if (index < std::ssize(paints)) {
            region.shape = Mask{{}, width, paints[index].stencil, biomes, paints[index].color};
        } else {
            const double away = 360'000 + 4500 * index;
            region.shape = Sphere{
                {away * std::cos(index * 2.4), away * std::sin(index * 2.4), 10'000}, 40'000};
        }
        region.like = index < 5 ? "" : "region_" + std::to_string(index % 5);
        doc::insertRegion(document, region);
        if (index < 5) {
            const doc::Template& source = doc::templates()[3 + index];
            doc::giveClimate(document, {&region.id, 1}, doc::documentFrom(source),
                             std::string(source.name));
        }
    }
    const QString file = folder.filePath("island.almanac");
    return host::saveProject(document, file).empty() ? file : QString();
}

/// The climate that is dragged is the one at the probe, and seven other regions are like it.
void editOnTheIsland(benchmark::State& state) {
    const QTemporaryDir folder;
    Bench bench(saveIsland(folder));
    bench.workspace.waitForPictures();
    if (bench.workspace.document().regions.size() != 40) {
        state.SkipWithError("The island could not be made.");
        return;
    }
    const Mask& mask = *doc::findMask(bench.workspace.document(), "region_1");
    const Vec3 inside = Volume(toMap(mask, bench.workspace.document().space), 0).insidePoint();
    bench.workspace.setProbe({inside.x, 200, inside.z});
    bench.workspace.select({editor::Selection::Kind::Region, "region_1"});
    bench.settle();
    auto& view = *bench.window.findChild<editor::CurveView*>("yearCurve");
    timeDrag(state, bench, view, view.keyPosition(1));
    state.counters["late_air_maps"] = bench.lateAirMaps;
}

void onAllThreads(benchmark::internal::Benchmark* run) {
    run->MeasureProcessCPUTime()->Iterations(100)->Unit(benchmark::kMillisecond);
}
BENCHMARK(editByDraggingAKey)->Apply(onAllThreads);
BENCHMARK(editOnTheIsland)->Apply(onAllThreads);
BENCHMARK(editByDraggingAChance)->Apply(onAllThreads);
BENCHMARK(editByDraggingAKey)
    ->Name("editOnTheUiThread")
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

/// What the viewport's refined frame adds, once the edits pause.
void groundSettles(benchmark::State& state) {
    Bench bench;
    double celsius = 20;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        bench.workspace.edit("Warm", warmSummer("world", celsius += 0.01));
        state.ResumeTiming();
        bench.readViewportInputs(false);
    }
}
BENCHMARK(groundSettles)->Iterations(10)->Unit(benchmark::kMillisecond);

/// On a thread of its own in the editor, after an edit or opening.
void warningsArrive(benchmark::State& state) {
    const doc::Document document = worldOf(state.range());
    for ([[maybe_unused]] auto round : state) {
        if (doc::review(document).size() > doc::ProblemList::most) {
            state.SkipWithError("The search ended early, with too many warnings.");
        }
    }
}
BENCHMARK(warningsArrive)
    ->Arg(5)
    ->Arg(1000)
    ->MeasureProcessCPUTime()
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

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
        bench.readViewportInputs(false);
        bench.catchUp();
    }
}
BENCHMARK(openInTheSameWindow)
    ->Arg(5)
    ->Arg(1000)
    ->MeasureProcessCPUTime()
    ->Iterations(4)
    ->Unit(benchmark::kMillisecond);

/// Each is an undo step, on another region. After every 50th the designer pauses, and the ground,
/// the graphs and the spread catch up. The peak is the process's, with no 3D renderer in it.
void thousandEdits(benchmark::State& state) {
    const SavedWorld saved(state);
    Bench bench(saved.file);
    int edits = 0;
    for ([[maybe_unused]] auto round : state) {
        const std::string region = "region_" + std::to_string(5 + edits++ % 995);
        bench.workspace.select({editor::Selection::Kind::Region, region});
        bench.workspace.edit("Warm", warmSummer(region, 30 + edits * 0.001));
        bench.catchUp();
        if (edits % 50 == 0) {
            bench.readViewportInputs(false);
            bench.settle();
        }
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(thousandEdits)->Arg(1000)->Iterations(1000)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace almanac::benchmarks
