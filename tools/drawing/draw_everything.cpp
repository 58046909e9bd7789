// Makes the viewport use each of its materials, in every pass and at both qualities, so that
// tools/check_shaders can collect the shaders that Qt Quick 3D assembles.
#include "render/globe/globe.h"
#include "render/sea/sea_view.h"
#include "render/tests/controls/test_model.h"
#include "render/tests/sea/test_terrain.h"
#include "render/viewport.h"
#include "runtime/benchmarks/sample_world.h"
#include "runtime/time/time_text.h"

#include <QApplication>

#include <iostream>

namespace almanac::render {

namespace {

/// In the sample world, rain falls and a bolt stands in view.
std::shared_ptr<Coordinator> lightningStrike() {
    const PackPtr& pack = benchmarks::samplePack();
    auto world = std::make_shared<Coordinator>(pack);
    world->setTime(*parseTime(pack->calendar(), pack->model().site, "2026-05-26T22:26:27.168"));
    return world;
}

void drawAtBothQualities(Viewport& viewport) {
    viewport.still();
    // While it plays, the viewport draws only drafts.
    viewport.setPlaying(true);
    viewport.refresh();
    QCoreApplication::processEvents();
    viewport.grabFramebuffer();
    viewport.setPlaying(false);
}

void drawEverything() {
    Viewport viewport;
    viewport.setAttribute(Qt::WA_DontShowOnScreen);
    viewport.setFixedSize(48, 32);
    viewport.setMuted(true);
    viewport.setCoordinator(lightningStrike());
    viewport.setCamera({{50, 12, 10}, 262, 12});
    viewport.show();
    drawAtBothQualities(viewport);

    TestModel model;
    model.place("floor", model.addSquare(40));
    const int glass = model.addMaterial(vec3(1), {{"alphaMode", "BLEND"}});
    model.json["materials"][glass]["pbrMetallicRoughness"]["baseColorFactor"][3] = 0.5;
    model.place("pane", model.addSquare(20, glass), {0, 3, 0});
    viewport.setLevel({model.save()});
    viewport.setTerrain(coneIsland());
    drawAtBothQualities(viewport);

    viewport.setLevel({});
    viewport.setTerrain({});
    viewport.sea().setSettings({.showsCurrents = true});
    viewport.setView(ViewKind::Sea);
    drawAtBothQualities(viewport);

    viewport.setView(ViewKind::Globe);
    viewport.globe().waitForMaps();
    drawAtBothQualities(viewport);
}

} // namespace

} // namespace almanac::render

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QString reason = almanac::render::Viewport::unavailableReason(); !reason.isEmpty()) {
        std::cerr << reason.toStdString() << '\n';
        return 1;
    }
    try {
        almanac::render::drawEverything();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
