#include "render/scene/backend.h"

#include "render/scene/shader_faults.h"
#include "render/scene/trial.h"

#include <QGuiApplication>
#include <QQuickWindow>

#include <algorithm>

namespace almanac::render {

namespace {

QString failureOf(const GraphicsApi& api, TrialResult result) {
    switch (result) {
    case TrialResult::DoesNotStart:
        return QCoreApplication::translate("Viewport", "%1 does not start.").arg(api.name);
    case TrialResult::TooOld:
        return QCoreApplication::translate("Viewport", "The driver's %1 is too old.").arg(api.name);
    case TrialResult::DrawsWrongly:
        return QCoreApplication::translate("Viewport", "%1 draws a test picture wrongly.")
            .arg(api.name);
    case TrialResult::WorksInSoftware:
    case TrialResult::Works:
        break;
    }
    return {};
}

/// Qt's own variable goes before the user's setting, and may name an API that we do not list.
QList<GraphicsApi> apisInTurn() {
    QList<GraphicsApi> apis = graphicsApis();
    const QString asked = qEnvironmentVariable("QSG_RHI_BACKEND");
    const QSGRendererInterface::GraphicsApi askedId = QQuickWindow::graphicsApi();
    const QString preferred = preferredGraphicsApi();
    const auto first = std::ranges::find_if(apis, [&](const GraphicsApi& api) {
        return asked.isEmpty() ? api.key == preferred : api.id == askedId;
    });
    if (first != apis.end()) {
        std::rotate(apis.begin(), first, std::next(first));
    } else if (!asked.isEmpty()) {
        apis.prepend({askedId, asked, asked});
    }
    return apis;
}

Backend firstThatWorks() {
    QStringList sentences;
    for (const GraphicsApi& api : apisInTurn()) {
        QQuickWindow::setGraphicsApi(api.id);
        const TrialResult result = tryGraphicsApi();
        if (const QString failure = failureOf(api, result); !failure.isEmpty()) {
            sentences << failure;
            continue;
        }
        if (!sentences.isEmpty()) {
            sentences << QCoreApplication::translate("Viewport", "%1 draws the 3D view instead.")
                             .arg(api.name);
            qWarning().noquote() << "warning:" << sentences.join(' ');
        }
        return {{}, result == TrialResult::WorksInSoftware, api, sentences.join(' ')};
    }
    sentences << QCoreApplication::translate(
        "Viewport", "Install a newer graphics driver, or Mesa's software one.");
    return {sentences.join(' ')};
}

Backend probe() {
    if (QStringList{"offscreen", "minimal"}.contains(QGuiApplication::platformName())) {
        return {QCoreApplication::translate(
            "Viewport", "There is no display. Run on a desktop, or under xvfb-run.")};
    }
    // Until there is a window, Qt has not read the variable.
    if (QQuickWindow::sceneGraphBackend() == "software" ||
        qgetenv("QT_QUICK_BACKEND") == "software") {
        return {QCoreApplication::translate(
            "Viewport", "Qt Quick's software back end draws no 3D. Unset QT_QUICK_BACKEND.")};
    }
    Backend found = firstThatWorks();
    ShaderFaults::instance();
    return found;
}

} // namespace

const Backend& backend() {
    static const Backend found = probe();
    return found;
}

} // namespace almanac::render
