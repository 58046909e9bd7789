#include "render/scene/trial.h"

#include "render/scene/direct3d_device.h"
#include "render/scene/qt_internals.h"

#include <QGuiApplication>
#include <QLibrary>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickWidget>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define ALMANAC_HAS_VULKAN
#include <QVulkanFunctions>
#include <QVulkanInstance>
#endif

namespace almanac::render {

namespace {

TrialResult workingIf(bool isSoftware) {
    return isSoftware ? TrialResult::WorksInSoftware : TrialResult::Works;
}

/// Whether the X server offers GLX, and no driver here can use it. Qt would abort on that.
bool isGlxUnusable() {
#if QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    QLibrary glx("GLX", 0);
    const auto isOffered =
        reinterpret_cast<int (*)(Display*, int*, int*)>(glx.resolve("glXQueryExtension"));
    const auto configurations =
        reinterpret_cast<void* (*)(Display*, int, int*)>(glx.resolve("glXGetFBConfigs"));
    const auto release = reinterpret_cast<int (*)(void*)>(glx.resolve("XFree"));
    if (x11 == nullptr || x11->display() == nullptr || isOffered == nullptr ||
        configurations == nullptr || release == nullptr ||
        qgetenv("QT_XCB_GL_INTEGRATION") == "xcb_egl" ||
        isOffered(x11->display(), nullptr, nullptr) == 0) {
        return false;
    }
    int count = 0;
    release(configurations(x11->display(), 0, &count));
    return count == 0;
#else
    return false;
#endif
}

TrialResult startOpenGl() {
    if (isGlxUnusable()) {
        return TrialResult::DoesNotStart;
    }
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
        return TrialResult::DoesNotStart;
    }
    if (context.format().majorVersion() < 3) {
        return TrialResult::TooOld;
    }
    const QByteArray renderer(
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return workingIf(renderer.contains("llvmpipe") || renderer.contains("softpipe"));
}

TrialResult startVulkan() {
#ifdef ALMANAC_HAS_VULKAN
    QVulkanInstance instance;
    QQuickRenderControl control;
    QQuickWindow window(&control);
    window.setVulkanInstance(&instance);
    if (!instance.create() || !control.initialize()) {
        return TrialResult::DoesNotStart;
    }
    const auto* device = static_cast<VkPhysicalDevice*>(window.rendererInterface()->getResource(
        &window, QSGRendererInterface::PhysicalDeviceResource));
    VkPhysicalDeviceProperties properties{};
    if (device != nullptr) {
        instance.functions()->vkGetPhysicalDeviceProperties(*device, &properties);
    }
    return workingIf(properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU);
#else
    return TrialResult::DoesNotStart;
#endif
}

/// A widget that is shown with no device takes the program down, so the device is tried alone.
TrialResult startDevice() {
    const QSGRendererInterface::GraphicsApi api = QQuickWindow::graphicsApi();
    if (api == QSGRendererInterface::OpenGL) {
        return startOpenGl();
    }
    if (api == QSGRendererInterface::Vulkan) {
        return startVulkan();
    }
    QQuickRenderControl control;
    QQuickWindow window(&control);
    if (!control.initialize()) {
        return TrialResult::DoesNotStart;
    }
    return workingIf(api == QSGRendererInterface::Direct3D11 &&
                     isSoftwareDirect3d(window.rendererInterface()->getResource(
                         &window, QSGRendererInterface::DeviceResource)));
}

bool drawsTrialPicture() {
    QQuickWidget widget;
    widget.setAttribute(Qt::WA_DontShowOnScreen);
    widget.setSource(QUrl("qrc:/render/qml/Trial.qml"));
    QQuickItem* root = widget.rootObject();
    if (root == nullptr) {
        return false;
    }
    QObject::connect(
        widget.quickWindow(), &QQuickWindow::beforeRendering, root,
        [root] {
            for (QQuickItem* pass : root->childItems()) {
                drawPassNow(*pass, true);
            }
        },
        Qt::DirectConnection);
    widget.show();
    const QImage picture = widget.grabFramebuffer();
    deleteTextures(*root);

    // As trial_write.frag has them.
    const auto shows = [&](int quarter, QRgb color) {
        return picture.pixel(picture.width() / 2, picture.height() * quarter / 4) == color;
    };
    return !picture.isNull() && shows(1, qRgb(255, 0, 255)) && shows(3, qRgb(255, 255, 0));
}

} // namespace

TrialResult tryGraphicsApi() {
    const TrialResult started = startDevice();
    const bool hasDevice = started == TrialResult::Works || started == TrialResult::WorksInSoftware;
    return hasDevice && !drawsTrialPicture() ? TrialResult::DrawsWrongly : started;
}

} // namespace almanac::render
