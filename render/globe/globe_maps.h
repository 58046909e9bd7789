#pragma once

#include "render/globe/globe_look.h"
#include "render/globe/map_file.h"

#include <QList>

#include <optional>

namespace almanac::render {

struct MapProblem {
    std::optional<MapKind> kind; ///< None for Earth's own maps.
    QString file;
    QString text; ///< The cause and the remedy.
};

/// All the textures of a planet. In place of a file that fails stands what would be there without
/// it.
struct GlobeMaps {
    MapSources sources;
    PlanetMap day{};
    PlanetMap night{};
    PlanetMap water{};
    PlanetMap givenClouds{};
    PlanetMap lowClouds{};
    PlanetMap highClouds{};
    bool hasRelief = false; ///< The water map is a generated one.
    QList<MapProblem> problems{};
};

/// Takes a second or two, less what it can keep of the maps before, which may be null. Any thread.
GlobeMaps loadMaps(const MapSources& sources, const GlobeMaps* before);

} // namespace almanac::render
