#include "editor_ui/benchmarks/bench.h"

#include "authoring/templates/templates.h"
#include "editor_ui/curves/curve_view.h"
#include "editor_ui/theme/theme.h"
#include "editor_ui/workspace/beneath.h"
#include "render/landscape/built_in_stage.h"
#include "render/moment/read_moment.h"
#include "render/viewport.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QWindow>

#include <benchmark/benchmark.h>

namespace almanac::benchmarks {

doc::Document worldOf(std::size_t regions) {
    doc::Document document = doc::documentFrom(doc::templates().front());
    const doc::Region world = *doc::findRegion(document, "world");
    for (std::size_t index = document.regions.size(); index < regions; ++index) {
        const auto draw = [index](Hash what) {
            return std::round(uniform(mix(index, what)) * 1000);
        };
        doc::Region region{.id = "region_" + std::to_string(index),
                           .priority = 1 + static_cast<int>(index % 10),
                           .shape = editor::startingShape(
                               1 + index % 3, {draw(1) * 16 - 8000, 0, draw(2) * 16 - 8000}),
                           .blendDistance = 100,
                           .climate = {{"temperature", world.climate.at("temperature")},
                                       {"fog", {doc::flatTrack(draw(3) / 1000)}}},
                           .chances = {{"rain", {doc::flatTrack(draw(4) / 5000)}}}};
        region.climate["temperature"].year[3].level = 15 + draw(5) / 100;
        doc::insertRegion(document, std::move(region));
    }
    return document;
}

editor::Workspace::Edit warmSummer(const std::string& region, double celsius) {
    return [=](doc::Document& document) {
        doc::editRegion(document, region)->climate.at("temperature").year[3].level = celsius;
    };
}

Bench::Bench(const QString& file)
    : workspace(worldOf(0)), window(workspace, {1920, 1080}),
      sheet(window.findChild<editor::TimelinePanel*>()->sheet()) {
    window.show();
    window.welcome(file);
    sheet.frame(sheet.year());
    readViewportInputs(false);
    catchUp();
}

void Bench::settle() {
    const editor::Surveyor& year = sheet.surveyor();
    const auto* curve = window.findChild<editor::CurveView*>("yearCurve");
    while (!year.settled() || (curve->isVisible() && curve->spread().empty())) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    catchUp();
}

void Bench::readViewportInputs(bool draft) {
    const auto eye = render::toGlm(render::Viewport::defaultCamera().position);
    if (draft) {
        air.follow(shown.around, *workspace.coordinator(), eye, *render::builtInStage());
    }
    shown = render::readMoment(*workspace.coordinator(), eye, *render::builtInStage(),
                               draft ? &shown : nullptr);
}

void Bench::catchUp() {
    const editor::Surveyor& year = sheet.surveyor();
    readViewportInputs(true);
    QCoreApplication::processEvents();
    while (!window.windowHandle()->isExposed() || !year.answered()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace almanac::benchmarks

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    almanac::editor::applyTheme();
    almanac::render::builtInStage();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
