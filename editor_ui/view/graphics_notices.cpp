#include "editor_ui/view/graphics_notices.h"

#include "editor_ui/widgets/banners.h"
#include "render/scene/backend.h"
#include "render/scene/shader_faults.h"

#include <QCoreApplication>

namespace almanac::editor {

namespace {

class GraphicsNotices {
    Q_DECLARE_TR_FUNCTIONS(GraphicsNotices)

public:
    static void postFallback(Banners& banners) {
        const render::Backend& backend = render::backend();
        banners.post("graphics", "warning", backend.fallbackNotice,
                     {{tr("Always use %1").arg(backend.api.name),
                       [key = backend.api.key] { render::preferGraphicsApi(key); }}});
    }

    static void postShaderFault(Banners& banners) {
        const render::GraphicsApi& current = render::backend().api;
        std::vector<Banners::Answer> answers;
        for (const render::GraphicsApi& api : render::graphicsApis()) {
            if (api.id != current.id) {
                answers.push_back({tr("Use %1 from the next start").arg(api.name),
                                   [key = api.key] { render::preferGraphicsApi(key); }});
            }
        }
        banners.post("graphics", "warning",
                     tr("%1 refused a shader, so parts of the 3D view are missing or wrong.")
                         .arg(current.name),
                     answers);
    }
};

} // namespace

void postGraphicsNotices(Banners& banners) {
    if (!render::backend().fallbackNotice.isEmpty()) {
        GraphicsNotices::postFallback(banners);
    }
    // Queued, as a fault is found in the middle of a frame.
    QObject::connect(
        &render::ShaderFaults::instance(), &render::ShaderFaults::found, &banners,
        [&banners] { GraphicsNotices::postShaderFault(banners); }, Qt::QueuedConnection);
}

} // namespace almanac::editor
