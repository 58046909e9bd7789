#include "render/scene/scene.h"

#include "render/scene/qt_internals.h"
#include "render/scene/resources.h"
#include "render/sky/cloud_noise.h"
#include "render/sky/particles.h"
#include "render/stage/noise.h"

#include <QQuick3DGeometry>
#include <QQuick3DTextureData>
#include <QQuickWindow>

namespace almanac::render {

namespace {

/// The names of a part's vertex and fragment shaders.
std::pair<QString, QString> shadersFor(Shading shading, bool depthOnly, const char* levelShader) {
    switch (shading) {
    case Shading::Terrain:
        return {"mapped", depthOnly ? "mapped_depth" : "terrain"};
    case Shading::Coast:
        return {"mapped", depthOnly ? "mapped_depth" : "coast"};
    case Shading::Heightland:
        return {"mapped", depthOnly ? "mapped_depth" : "heightland"};
    case Shading::Built:
        return {"built", depthOnly ? "built_depth" : "built"};
    case Shading::Foliage:
        return {"foliage", depthOnly ? "foliage_depth" : "foliage"};
    case Shading::Level:
        break;
    }
    return {"level", levelShader};
}

} // namespace

Scene::Scene(QQuickItem& root)
    : m_root(root), m_materials(root.findChildren<QObject*>("frameMaterial")),
      m_partPasses{
          {{root.findChild<QQuickItem*>("surfaces"), drawn::InView, "level"},
           {root.findChild<QQuickItem*>("nearShadows"), drawn::InNearShadows, "level_depth"},
           {root.findChild<QQuickItem*>("farShadows"), drawn::InFarShadows, "level_depth"},
           {root.findChild<QQuickItem*>("boltShadows"), drawn::InNearShadows, "level_depth"},
           {root.findChild<QQuickItem*>("shelter"), drawn::InShelter, "level_shelter"},
           {root.findChild<QQuickItem*>("paneLight"), drawn::AsPane, "pane_light"},
           {root.findChild<QQuickItem*>("paneFilter"), drawn::AsPane, "pane_filter"}}} {
    m_passes = root.childItems();
    m_nextPass = m_passes.size();
    fillTextures(root, "noiseTile", noiseTile());
    fillTextures(root, "cloudNoise", cloudNoise());
    connect(root.window(), &QQuickWindow::beforeRendering, this, &Scene::renderPassesInOrder,
            Qt::DirectConnection);
}

Scene::~Scene() { deleteTextures(m_root); }

void Scene::renderPassesInOrder() {
    if (!m_root.isVisible()) {
        return;
    }
    const qsizetype first = m_nextPass;
    m_nextPass = endOfStep();
    for (qsizetype i = 0; i < m_passes.size(); ++i) {
        drawPassNow(*m_passes[i], i >= first && i < m_nextPass);
    }
    if (m_nextPass < m_passes.size()) {
        QMetaObject::invokeMethod(this, &Scene::askForStep, Qt::QueuedConnection);
    }
}

/// A step ends after a pass that is large, and always before the last until that has its new size.
qsizetype Scene::endOfStep() const {
    constexpr double smallPassArea = 300 * 300;
    if (!m_isInSteps) {
        return m_passes.size();
    }
    qsizetype end = m_nextPass;
    while (end < m_passes.size() - 1) {
        const QSizeF size = m_passes[end++]->size();
        if (size.width() * size.height() > smallPassArea) {
            break;
        }
    }
    return end;
}

void Scene::askForStep() {
    if (m_isInSteps && m_nextPass == m_passes.size() - 1) {
        m_isInSteps = false;
        m_root.setProperty("shownPixels", m_root.property("pixels"));
        m_passes.back()->update();
    }
    m_root.window()->update();
}

void Scene::setScenery(const Scenery& scenery) {
    for (PartPass& pass : m_partPasses) {
        for (const PlacedPart& part : std::exchange(pass.parts, {})) {
            deleteTextures(*part.model);
            delete part.model;
        }
        for (std::size_t index = 0; index < scenery.parts.size(); ++index) {
            const Part& part = scenery.parts[index];
            if (((part.inDraft | part.inFull) & pass.drawn) != 0) {
                pass.parts.push_back(place(part, index, pass));
            }
        }
    }
}

QObject* Scene::createPane(const PartPass& pass) const {
    QVariantMap properties{{"fragmentName", pass.levelShader}};
    for (const QString name : {"weathering", "nearShadows", "farShadows", "boltShadows",
                               "cloudShadows", "shelter", "dome", "haze"}) {
        properties[name + "Pass"] = QVariant::fromValue(m_root.findChild<QQuickItem*>(name));
    }
    return createModel(*pass.item, "PanePart.qml", properties);
}

Scene::PlacedPart Scene::place(const Part& part, std::size_t index, const PartPass& pass) const {
    const bool depthOnly = pass.drawn != drawn::InView && pass.drawn != drawn::AsPane;
    const auto [vertex, fragment] = shadersFor(part.shading, depthOnly, pass.levelShader);
    QObject* model =
        pass.drawn == drawn::AsPane
            ? createPane(pass)
            : createModel(
                  *pass.item, "Part.qml",
                  {{"vertexName", vertex}, {"fragmentName", fragment}, {"moves", part.isCart}});

    const bool readsPicture = part.picture && (!depthOnly || part.shading != Shading::Terrain);
    Picture white(1, 1);
    white.set(0, 0, vec4(1));
    fillTextures(*model, "partPicture", readsPicture ? *part.picture : white);
    fillTextures(*model, "transmissionPicture", part.transmission ? *part.transmission : white);
    fillTextures(*model, "noiseTile", depthOnly ? white : noiseTile());
    return {model, model->findChild<QObject*>("partMaterial"), index};
}

void Scene::showParts(PartPass& pass, const Frame& frame, const QVariantMap& uniforms,
                      const glm::mat4& worldToClip, bool needed) {
    pass.item->setProperty("worldToClip", toQml(worldToClip));
    for (PlacedPart& placed : pass.parts) {
        const Part& part = frame.scenery.parts[placed.index];
        const bool shown = needed && !part.mesh->indices.empty() &&
                           ((frame.quality.isDraft ? part.inDraft : part.inFull) & pass.drawn) != 0;
        placed.model->setProperty("visible", shown);
        if (shown) {
            setProperties(*placed.material, uniforms);
            placed.material->setProperty("partToMap", toQml(part.toMap));
        }
        if (shown && std::exchange(placed.uploaded, part.mesh) != part.mesh) {
            upload(held<QQuick3DGeometry>(*placed.model, "geometry"), *part.mesh);
        }
    }
}

void Scene::showParticles(const Frame& frame) {
    const auto geometry = [&](const char* name) -> QQuick3DGeometry& {
        return held<QQuick3DGeometry>(*m_root.findChild<QObject*>(name), "geometry");
    };
    if (frame.hasFalling() && m_fallingQuads != frame.quality.fallingQuads) {
        m_fallingQuads = frame.quality.fallingQuads;
        upload(geometry("fallingQuads"), makeFallingQuads(m_fallingQuads));
    }
    if (frame.hasBolt() && m_boltSeed != frame.moment.flash->shapeSeed) {
        m_boltSeed = frame.moment.flash->shapeSeed;
        upload(geometry("bolt"), makeBolt(*m_boltSeed));
    }
}

void Scene::show(const Frame& frame) {
    const Quality& quality = frame.quality;
    auto& [surfaces, nearShadows, farShadows, boltShadows, shelter, paneLight, paneFilter] =
        m_partPasses;
    QVariantMap uniforms = frame.partUniforms();
    const auto face = [&](vec3 right, vec3 upward) {
        uniforms.insert({{"passRight", toQml(right)},
                         {"passUp", toQml(upward)},
                         {"eye", toQml(frame.view.eye)}});
        return uniforms;
    };
    const auto showMap = [&](PartPass& pass, const MapView& map, bool needed) {
        pass.item->setProperty("pixels", toQml(vec2(needed ? map.side : 4)));
        showParts(pass, frame, face(map.right, map.upward), map.worldToClip, needed);
    };
    showParts(surfaces, frame, face(frame.view.right, frame.view.upward), frame.view.worldToClip(),
              true);
    showMap(nearShadows, frame.nearShadows, frame.hasKeyLightNearBy());
    showMap(farShadows, frame.farShadows,
            quality.isDraft ? frame.hasKeyLightNearBy() : frame.hasKeyLight());
    showMap(boltShadows, frame.boltShadows, frame.hasBolt());
    showMap(shelter, frame.shelter, frame.needsShelter());
    showParticles(frame);

    const auto [haze, clouds] = frame.airTables();
    fillTextures(m_root, "hazeTable", std::span(haze), AirMap::grid.points);
    fillTextures(m_root, "cloudTable", std::span(clouds), AirMap::grid.points);
    const std::vector<vec4> cover = frame.coverTable();
    fillTextures(m_root, "coverTable", std::span(cover), CoverMap::grid.points);
    fillTextures(m_root, "skyTable", std::span(frame.lighting.skyTable), SkyView::side);
    const QVariantMap values = frame.uniforms();
    for (QObject* material : m_materials) {
        setProperties(*material, values);
    }
    showParts(paneLight, frame, values, frame.view.worldToClip(), true);
    showParts(paneFilter, frame, values, frame.view.worldToClip(), true);
    setProperties(m_root,
                  {{"pixels", toQml(vec2(frame.view.size.width(), frame.view.size.height()))},
                   {"pixelRatio", m_root.window()->effectiveDevicePixelRatio()},
                   {"isDraft", quality.isDraft},
                   {"cloudScale", quality.cloudScale},
                   {"domeSide", frame.domeSide()},
                   {"hazeSide", quality.hazeSide},
                   {"hasFalling", frame.hasFalling()},
                   {"hasPanes", !paneLight.parts.empty()},
                   {"hasBolt", frame.hasBolt()}});
    for (QQuickItem* pass : m_passes) {
        pass->update();
    }
    m_nextPass = 0;
    m_isInSteps = quality.isDrawnInSteps;
    if (!m_isInSteps) {
        m_root.setProperty("shownPixels", m_root.property("pixels"));
    }
}

} // namespace almanac::render
