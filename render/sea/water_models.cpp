#include "render/sea/water_models.h"

#include "render/coast/hexagons.h"
#include "render/coast/water_pictures.h"
#include "render/scene/resources.h"
#include "render/stage/noise.h"

#include <QQuick3DGeometry>

namespace almanac::render {

namespace {

void showWith(QObject& model, const QVariantMap& uniforms) {
    model.setProperty("visible", true);
    setProperties(*model.findChild<QObject*>("frameMaterial"), uniforms);
}

} // namespace

QObject* WaterModels::create(const char* file, const char* within, const char* reading) {
    const QVariant read = QVariant::fromValue(m_root.findChild<QQuickItem*>(reading));
    return createModel(*m_root.findChild<QQuickItem*>(within), file, {{"surfacePass", read}});
}

void WaterModels::hide() {
    for (const Body& body : m_bodies) {
        body.model->setProperty("visible", false);
    }
    if (m_hexagons != nullptr) {
        m_hexagons->setProperty("visible", false);
    }
    m_shown = 0;
}

void WaterModels::showBody(const std::shared_ptr<const Mesh>& mesh, const QVariantMap& uniforms,
                           bool isDraft) {
    if (m_shown == m_bodies.size()) {
        QObject* model = create("WaterPart.qml", "weathering", "surfaces");
        fillTextures(*model, "noiseTile", noiseTile());
        fillTextures(*model, "ripples", rippleTile());
        fillTextures(*model, "foam", foamTile());
        m_bodies.push_back({model});
    }
    Body& body = m_bodies[m_shown++];
    if (std::exchange(body.uploaded, mesh) != mesh) {
        upload(held<QQuick3DGeometry>(*body.model, "geometry"), *mesh);
    }
    body.model->setProperty("isDraft", isDraft);
    showWith(*body.model, uniforms);
}

void WaterModels::showHexagons(std::span<const vec4> table, const QVariantMap& uniforms) {
    if (m_hexagons == nullptr) {
        m_hexagons = create("HexagonPart.qml", "finish", "weathering");
    }
    fillTextures(*m_hexagons, "cells", table, Hexagons::side);
    showWith(*m_hexagons, uniforms);
}

} // namespace almanac::render
