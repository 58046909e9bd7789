#include "render/scene/graphics_api.h"

#include <QLibrary>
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
#if defined(Q_OS_WIN)
    // Wine's compiler for Direct3D passes the trial, and then crashes on the scene's shaders.
    if (QLibrary::resolve("ntdll", "wine_get_version") != nullptr) {
        apis.swapItemsAt(0, 1);
    }
#endif
#if QT_CONFIG(vulkan)
    apis.append({QSGRendererInterface::Vulkan, "vulkan", "Vulkan"});
#endif
    return apis;
}

QString preferredGraphicsApi() { return QSettings().value(graphicsApiKey).toString(); }

void preferGraphicsApi(const QString& key) { QSettings().setValue(graphicsApiKey, key); }

} // namespace almanac::render
