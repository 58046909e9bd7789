#include "render/globe/globe_picture.h"

#include "render/globe/lens.h"
#include "render/planet/sphere_map.h"
#include "render/scene/qt_internals.h"
#include "render/scene/resources.h"
#include "render/stage/noise.h"
#include "runtime/base/math.h"

#include <QQmlComponent>
#include <QQuick3DTextureData>
#include <QQuickWindow>
#include <QTemporaryFile>

namespace almanac::render {

namespace {

/// The latitudes beyond which the sea is frozen and the land is white: north, then south. They
/// follow the sun an eighth of a year late, as the warmth does.
vec4 iceEdges(const GlobeLook& look, Coordinator& coordinator) {
    const Calendar& calendar = coordinator.pack().calendar();
    const GameTime lag = calendar.dayMs() * calendar.commonYearDays() / 8;
    const GlobePoint sun =
        coordinator.sampler().sky().subsolarPoint(std::max(coordinator.time() - lag, -maxGameTime));
    const auto mean = static_cast<float>(look.iceLatitude);
    const float swing = static_cast<float>(sun.latitude) * ramp(90, 80, mean);
    const float beyondRaggedness = 20 * ramp(85, 90, mean);
    return mean + beyondRaggedness + vec4(5, 0, 5, 0) + swing * vec4(0.3F, 0.75F, -0.3F, -0.75F);
}

QVariantMap skyUniforms(const GlobeLook& look, Coordinator& coordinator) {
    Sky& sky = coordinator.sampler().sky();
    const GameTime time = coordinator.time();
    const double days =
        static_cast<double>(time) / static_cast<double>(coordinator.pack().calendar().dayMs());
    const vec3 equinox = toGlm(GlobePoint{0, -sky.siderealAngle({}, time)});
    const glm::mat3 toStars = glm::transpose(glm::mat3(equinox, glm::cross(up, equinox), up));
    return {{"sunDirection", toQml(toGlm(sky.subsolarPoint(time)))},
            {"mapToStars", toQml(glm::mat4(toStars))},
            {"iceEdges", toQml(iceEdges(look, coordinator))},
            {"cloudTurns", toQml(vec2(math::wrap(days * look.lowCloudSpeed / 360, 1),
                                      math::wrap(days * look.highCloudSpeed / 360, 1)))}};
}

} // namespace

GlobePicture::GlobePicture(Screen& viewport)
    : m_viewport(viewport),
      m_root(qobject_cast<QQuickItem*>(
          QQmlComponent(viewport.engine(), QUrl("qrc:/render/qml/Globe.qml")).create())),
      m_material(m_root->findChild<QObject*>("globeMaterial")) {
    m_root->setParentItem(viewport.quickWindow()->contentItem());
    upload(held<QQuick3DTextureData>(*m_root->findChild<QObject*>("noiseTile"), "textureData"),
           noiseTile());
    setMaps({});
}

GlobePicture::~GlobePicture() { deleteTextures(*m_root); }

void GlobePicture::setMap(const QString& name, const PlanetMap& map) {
    if (m_shown.contains(name) && m_shown[name].picture == map.picture &&
        m_shown[name].compressed == map.compressed) {
        return;
    }
    m_shown[name] = map;
    QObject& texture = *m_root->findChild<QObject*>(name);
    if (map.compressed) {
        const std::unique_ptr<QQuick3DTextureData> picture(
            texture.property("textureData").value<QQuick3DTextureData*>());
        texture.setProperty("textureData", QVariant::fromValue<QQuick3DTextureData*>(nullptr));
    } else {
        const Picture black(1, 1);
        upload(held<QQuick3DTextureData>(texture, "textureData"),
               map.picture ? *map.picture : black);
    }
    setProperties(
        texture,
        {{"source", map.compressed ? QUrl::fromLocalFile(map.compressed->fileName()) : QUrl()},
         {"generateMipmaps", !map.compressed},
         {"mipFilter", map.hasMipmaps ? "Linear" : "None"}});
}

void GlobePicture::setMaps(const GlobeMaps& maps) {
    const PlanetMap& low = maps.givenClouds ? maps.givenClouds : maps.lowClouds;
    setMap("dayMap", maps.day);
    setMap("nightMap", maps.night);
    setMap("waterMap", maps.water);
    setMap("lowClouds", low);
    setMap("highClouds", maps.highClouds);
    setProperties(*m_material,
                  {{"southFirst", toQml(vec4(maps.day.isSouthFirst, maps.night.isSouthFirst,
                                             maps.water.isSouthFirst, low.isSouthFirst))},
                   {"hasWaterMap", static_cast<bool>(maps.water)},
                   {"hasRelief", maps.hasRelief},
                   {"hasCloudMap", static_cast<bool>(maps.givenClouds)}});
}

void GlobePicture::show(const DrawRequest& request, const GlobeLook& look,
                        const GlobeCamera& camera) {
    // One pass costs so much less than the scene that a software draft can have more pixels.
    const bool isCoarse = request.quality.isDraft && request.quality.scale < 1;
    const View view = Lens(camera, request.pixels * (isCoarse ? 1.7 : 1)).view;
    QVariantMap uniforms = cameraUniforms(view);
    uniforms.insert({{"airColor", toQml(look.airColor)},
                     {"cityLights", look.cityLights},
                     {"cloudCover", look.cloudCover}});
    if (request.coordinator) {
        uniforms.insert(skyUniforms(look, *request.coordinator));
    }
    setProperties(*m_material, uniforms);
    m_root->setSize(m_viewport.size());
    setProperties(*m_root, {{"pixels", toQml(vec2(view.size.width(), view.size.height()))},
                            {"pixelRatio", m_root->window()->effectiveDevicePixelRatio()},
                            {"isDraft", request.quality.isDraft}});
}

} // namespace almanac::render
