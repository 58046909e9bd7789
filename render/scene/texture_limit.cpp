#include "render/scene/texture_limit.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

#include <algorithm>
#include <array>

namespace almanac::render {

int largestTextureSide() {
    // Qt 6.4 has no public way to ask the other back ends. Direct3D 10 and Metal promise this.
    constexpr int promised = 8192;
    if (QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL) {
        return promised;
    }
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
        return promised;
    }
    std::array<GLint, 2> sides{promised, promised};
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &sides[0]);
    context.functions()->glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &sides[1]);
    return std::ranges::min(sides);
}

} // namespace almanac::render
