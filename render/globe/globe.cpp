#include "render/globe/globe.h"

#include "render/background/job.h"
#include "render/globe/globe_hands.h"
#include "render/globe/globe_picture.h"
#include "render/level/file_watch.h"

namespace almanac::render {

struct Globe::State {
    using Maps = std::shared_ptr<const GlobeMaps>;

    State(Globe& owner, Screen& widget)
        : globe(owner), viewport(widget), overlay(widget), hands(owner, widget, overlay),
          files([this] { reload(); }) {}

    void reload() {
        isStale = true;
        startLoading();
    }

    /// One load runs at a time, so a slider that is dragged queues no more than its last value.
    void startLoading() {
        if (!isChosen || loading.busy() || !std::exchange(isStale, false)) {
            return;
        }
        QStringList given(look.maps.files.begin(), look.maps.files.end());
        given.removeAll(QString());
        files.watch(given);
        loading.start(
            [sources = look.maps, before = maps](const Job::Progress&) -> Maps {
                return std::make_shared<GlobeMaps>(loadMaps(sources, before.get()));
            },
            [this](Maps loaded) { finishLoading(std::move(loaded)); });
        hands.setNotice(tr("Preparing the planet…"));
    }

    void finishLoading(Maps loaded) {
        maps = std::move(loaded);
        picture->setMaps(*maps);
        hands.setNotice({});
        viewport.refresh();
        if (!isStale) {
            emit globe.mapsLoaded(maps->problems);
        }
        startLoading();
    }

    GlobeCamera cameraOverPin(Coordinator& coordinator) const {
        const std::vector<Pin> pins = pinsOf(coordinator);
        const auto selected = std::ranges::find(pins, overlay.selectedRegion, &Pin::region);
        const Place& place = (selected != pins.end() ? *selected : pins.front()).place;
        return {0.7 * place.latitude, place.longitude};
    }

    Globe& globe;
    Screen& viewport;
    GlobeLook look;
    std::optional<GlobeCamera> camera;
    std::optional<GlobePicture> picture;
    GlobeOverlay overlay;
    GlobeHands hands;
    FileWatch files;
    Job loading;
    Maps maps;
    bool isChosen = false;
    bool isStale = true; ///< The maps, and any that are being loaded, are not the look's.
};

Globe::Globe(Screen& viewport) : m_state(std::make_unique<State>(*this, viewport)) {}

Globe::~Globe() = default;

void Globe::setLook(const GlobeLook& look) {
    const GlobeLook before = std::exchange(m_state->look, look);
    if (before.maps != look.maps) {
        m_state->reload();
    }
    if (before != look) {
        m_state->viewport.refresh();
    }
}

void Globe::waitForMaps() { m_state->loading.wait(); }

GlobeGuides Globe::guides() const { return m_state->overlay.guides; }

void Globe::setGuides(const GlobeGuides& guides) {
    m_state->overlay.guides = guides;
    m_state->viewport.refresh();
}

void Globe::setFahrenheit(bool fahrenheit) {
    m_state->overlay.fahrenheit = fahrenheit;
    m_state->viewport.refresh();
}

void Globe::setSelectedRegion(const QString& id) {
    if (std::exchange(m_state->overlay.selectedRegion, id) != id && m_state->isChosen) {
        m_state->viewport.refresh();
    }
}

GlobeCamera Globe::camera() const { return m_state->camera.value_or(GlobeCamera()); }

void Globe::setCamera(const std::optional<GlobeCamera>& camera) {
    m_state->camera = camera;
    m_state->viewport.refresh();
}

void Globe::cancelDrag() { m_state->hands.letGo(true); }

void Globe::setChosen(bool chosen) {
    m_state->isChosen = chosen;
    if (!m_state->picture) {
        m_state->picture.emplace(m_state->viewport);
    }
    m_state->picture->setVisible(chosen);
    m_state->overlay.show(nullptr, {});
    m_state->hands.leave();
    m_state->overlay.setOpacity(chosen ? 1 : 0);
    m_state->startLoading();
}

bool Globe::handle(QEvent& event) { return m_state->hands.handle(event); }

bool Globe::drawAlone(const DrawRequest& request) {
    if (!m_state->camera && request.coordinator) {
        m_state->camera = m_state->cameraOverPin(*request.coordinator);
    }
    m_state->picture->show(request, m_state->look, camera());
    m_state->overlay.show(request.coordinator.get(), camera());
    return true;
}

} // namespace almanac::render
