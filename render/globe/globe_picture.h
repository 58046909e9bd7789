#pragma once

#include "render/globe/globe_maps.h"
#include "render/scene/view_plugin.h"

#include <QMap>
#include <QQuickItem>

namespace almanac::render {

/// Drives qml/Globe.qml, which fills a viewport with the planet.
class GlobePicture {
public:
    explicit GlobePicture(Screen& viewport);
    ~GlobePicture();
    GlobePicture(const GlobePicture&) = delete;
    GlobePicture& operator=(const GlobePicture&) = delete;

    void setVisible(bool visible) { m_root->setVisible(visible); }
    void setMaps(const GlobeMaps& maps);
    void show(const DrawRequest& request, const GlobeLook& look, const GlobeCamera& camera);

private:
    void setMap(const QString& name, const PlanetMap& map);

    Screen& m_viewport;
    std::unique_ptr<QQuickItem> m_root;
    QObject* m_material;
    QMap<QString, PlanetMap> m_shown;
};

} // namespace almanac::render
