#include "render/scene/backend.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

namespace almanac::render {

namespace {

Backend unavailable(const char* reason) {
    return {QCoreApplication::translate("Viewport", reason)};
}

Backend probeOpenGl() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
        return unavailable(QT_TRANSLATE_NOOP(
            "Viewport",
            "OpenGL does not start. Install a graphics driver, or Mesa's software one."));
    }
    if (context.format().majorVersion() < 3) {
        return unavailable(QT_TRANSLATE_NOOP(
            "Viewport", "The graphics driver has no OpenGL 3. Install a newer driver."));
    }
    const QByteArray renderer(
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return {{}, renderer.contains("llvmpipe") || renderer.contains("softpipe")};
}

Backend probe() {
    if (QStringList{"offscreen", "minimal"}.contains(QGuiApplication::platformName())) {
        return unavailable(QT_TRANSLATE_NOOP(
            "Viewport", "There is no display. Run on a desktop, or under xvfb-run."));
    }
    // Until there is a window, Qt has not read the variable.
    if (QQuickWindow::sceneGraphBackend() == "software" ||
        qgetenv("QT_QUICK_BACKEND") == "software") {
        return unavailable(QT_TRANSLATE_NOOP(
            "Viewport", "Qt Quick's software back end draws no 3D. Unset QT_QUICK_BACKEND."));
    }
    return QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL ? probeOpenGl() : Backend();
}

} // namespace

const Backend& backend() {
    static const Backend found = probe();
    return found;
}

} // namespace almanac::render
