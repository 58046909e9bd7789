#include "render/scene/graphics_api.h"

#include <QSettings>

namespace almanac::render {

namespace {

constexpr auto graphicsApiKey = "viewport/graphics";

} // namespace

QList<GraphicsApi> graphicsApis() {
    QList<GraphicsApi> apis;
#if defined(Q_OS_WIN)
    apis.append({QSGRendererInterface::Direct3D11, "d3d11", "Direct3D 11"});
#elif defined(Q_OS_MACOS)
    apis.append({QSGRendererInterface::Metal, "metal", "Metal"});
#endif
    apis.append({QSGRendererInterface::OpenGL, "opengl", "OpenGL"});
#if QT_CONFIG(vulkan)
    apis.append({QSGRendererInterface::Vulkan, "vulkan", "Vulkan"});
#endif
    return apis;
}

QString preferredGraphicsApi() { return QSettings().value(graphicsApiKey).toString(); }

void preferGraphicsApi(const QString& key) { QSettings().setValue(graphicsApiKey, key); }

} // namespace almanac::render
