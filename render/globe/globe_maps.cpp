#include "render/globe/globe_maps.h"

#include "render/planet/planet_clouds.h"

#include <QCoreApplication>

namespace almanac::render {

namespace {

PlanetMap mapOf(Picture picture) { return {std::make_shared<Picture>(std::move(picture))}; }

void fillIfEmpty(PlanetMap& map, const PlanetMap& standIn) { map = map ? map : standIn; }

PlanetMap earthMap(const char* name) {
    const auto read = readMap(QStringLiteral(":/render/earth/") + name);
    return std::holds_alternative<PlanetMap>(read) ? std::get<PlanetMap>(read) : PlanetMap();
}

void addOwnSurface(GlobeMaps& maps) {
    if (maps.sources.isEarth) {
        maps.day = earthMap("earth.jpg");
        fillIfEmpty(maps.night, earthMap("night.jpg"));
        if (maps.day) {
            return;
        }
        maps.problems << MapProblem{
            {},
            {},
            QCoreApplication::translate(
                "MapFile",
                "This copy of Almanac was built without NASA's maps of Earth, so the surface is a "
                "generated one. Install xplanet-images and build again, or give a day map.")};
    }
    PlanetSurface surface = makePlanetSurface(maps.sources.recipe);
    maps.day = mapOf(std::move(surface.day));
    maps.hasRelief = !maps.water;
    fillIfEmpty(maps.night, mapOf(std::move(surface.night)));
    fillIfEmpty(maps.water, mapOf(std::move(surface.water)));
}

} // namespace

GlobeMaps loadMaps(const MapSources& sources, const GlobeMaps* before) {
    GlobeMaps maps{sources};
    const std::array<PlanetMap*, mapKinds> given{&maps.day, &maps.night, &maps.water,
                                                 &maps.givenClouds};
    for (std::size_t kind = 0; kind < mapKinds; ++kind) {
        const QString& file = sources.files[kind];
        const auto read = file.isEmpty() ? PlanetMap() : readMap(file);
        if (const auto* problem = std::get_if<QString>(&read)) {
            maps.problems << MapProblem{static_cast<MapKind>(kind), file, *problem};
        } else {
            *given[kind] = std::get<PlanetMap>(read);
        }
    }
    // The lights and the coasts of one surface do not fit another's day map.
    if (!maps.day) {
        addOwnSurface(maps);
    }
    if (before != nullptr && before->sources.recipe.seed == sources.recipe.seed) {
        maps.lowClouds = before->lowClouds;
        maps.highClouds = before->highClouds;
    } else {
        PlanetClouds clouds = makePlanetClouds(sources.recipe.seed);
        maps.lowClouds = mapOf(std::move(clouds.low));
        maps.highClouds = mapOf(std::move(clouds.high));
    }
    return maps;
}

} // namespace almanac::render
