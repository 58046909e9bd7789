#pragma once

#include "render/globe/globe_maps.h"
#include "render/scene/view_plugin.h"

#include <QObject>

namespace almanac::render {

/// A viewport's globe view: the planet from space, under the model's sun. It reads and makes no
/// maps until it is first chosen. UI thread only.
class Globe : public QObject, public ViewPlugin {
    Q_OBJECT

public:
    explicit Globe(Screen& viewport);
    ~Globe() override;

    /// Maps are loaded on another thread, and again when a file changes. Until then the old ones
    /// stay.
    void setLook(const GlobeLook& look);
    /// Returns once mapsLoaded() has been emitted for the present look, if the globe is chosen.
    void waitForMaps();

    GlobeGuides guides() const;
    void setGuides(const GlobeGuides& guides);
    void setFahrenheit(bool fahrenheit);
    /// If this region has a pin, a click on the planet moves that one, and not the site's.
    void setSelectedRegion(const QString& id);

    GlobeCamera camera() const;
    /// None turns the pin that a click would move to the front.
    void setCamera(const std::optional<GlobeCamera>& camera);
    /// Lets go of a pin, as Escape does.
    void cancelDrag();

    void setChosen(bool chosen) override;
    bool handle(QEvent& event) override;
    bool drawAlone(const DrawRequest& request) override;

signals:
    void mapsLoaded(const QList<almanac::render::MapProblem>& problems);
    /// A pin is named by its region's id, and the site's by an empty one.
    void pinPicked(const QString& region);
    /// A click on the planet is a drag of one step.
    void pinDragged(const QString& region, almanac::GlobePoint point);
    void pinDragEnded(bool cancelled);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace almanac::render
