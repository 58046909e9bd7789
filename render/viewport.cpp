#include "render/viewport.h"

#include "render/moment/read_moment.h"
#include "render/scene/backend.h"
#include "render/scene/scene.h"

#include <QElapsedTimer>
#include <QQuickItem>
#include <QTimer>

namespace almanac::render {

namespace {

/// Changes that come sooner than this after the last frame are drawn as drafts.
constexpr int restMs = 250;
/// No picture is larger than this, whatever the window's size.
constexpr double largestSide = 8192;

} // namespace

struct Viewport::State {
    explicit State(Viewport& viewport) : widget(viewport), scene(*viewport.rootObject()) {
        scene.setScenery(*scenery);
        pending.setSingleShot(true);
        rest.setSingleShot(true);
        rest.setInterval(restMs);
        connect(&pending, &QTimer::timeout, &widget, [this] {
            draw(draft());
            rest.start();
        });
        connect(&rest, &QTimer::timeout, &widget, [this] { draw(full); });
    }

    static Quality draft() {
        Quality quality = draftQuality;
        quality.scale = backend().isSoftware ? quality.scale : 1;
        return quality;
    }

    void draw(const Quality& quality) {
        pending.stop();
        rest.stop();
        const vec3 eye = toGlm(camera.position);
        Moment moment = coordinator ? readMoment(*coordinator, eye, *scenery) : Moment();
        // Scrubbing through a storm would flash without limit.
        if (coordinator && flashes && (playing || !quality.isDraft)) {
            moment.flash = flashAt(*coordinator, eye, *scenery);
        }
        const QSizeF window =
            QSizeF(widget.size()).expandedTo({16, 16}) * widget.devicePixelRatioF();
        const double scale =
            std::min(quality.scale, largestSide / std::max(window.width(), window.height()));
        scene.show(Frame(moment, *scenery, View(camera, (window * scale).toSize()), quality));
    }

    Viewport& widget;
    std::shared_ptr<const Scenery> scenery = builtInStage();
    Scene scene;
    std::shared_ptr<Coordinator> coordinator;
    CameraPose camera = defaultCamera();
    Quality full = fullQuality;
    bool flashes = true;
    bool playing = false;
    QTimer pending;
    QTimer rest;
};

Viewport::Viewport(QWidget* parent) : QQuickWidget(parent) {
    setResizeMode(SizeRootObjectToView);
    setFocusPolicy(Qt::ClickFocus);
    setSource(QUrl("qrc:/render/qml/Scene.qml"));
    m_state = std::make_unique<State>(*this);
    m_state->draw(State::draft());
    refresh();
}

Viewport::~Viewport() = default;

QString Viewport::unavailableReason() { return backend().unavailableReason; }

void Viewport::setCoordinator(std::shared_ptr<Coordinator> coordinator) {
    m_state->coordinator = std::move(coordinator);
    refresh();
}

void Viewport::refresh() {
    m_state->rest.stop();
    m_state->pending.start();
}

QImage Viewport::still() {
    m_state->draw(m_state->full);
    return grabFramebuffer().convertToFormat(QImage::Format_RGB32);
}

void Viewport::setOversampling(int factor) {
    m_state->full.scale = factor;
    m_state->full.cloudScale = fullQuality.cloudScale / std::sqrt(factor);
    refresh();
}

CameraPose Viewport::camera() const { return m_state->camera; }

void Viewport::setCamera(const CameraPose& pose) {
    m_state->camera = pose;
    refresh();
}

CameraPose Viewport::defaultCamera() { return {{31, 8, 22}, 292, 3}; }

void Viewport::setLevel(const Level& /*level*/) {}
void Viewport::setSelectedRegion(std::optional<std::size_t> /*region*/) {}
void Viewport::setRegionsVisible(bool /*visible*/) {}
void Viewport::setSunPathVisible(bool /*visible*/) {}
void Viewport::setMuted(bool /*muted*/) {}

void Viewport::setFlashesEnabled(bool enabled) {
    m_state->flashes = enabled;
    refresh();
}

void Viewport::setPlaying(bool playing) { m_state->playing = playing; }

void Viewport::resizeEvent(QResizeEvent* event) {
    QQuickWidget::resizeEvent(event);
    refresh();
}

} // namespace almanac::render
