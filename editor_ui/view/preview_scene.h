#pragma once

#include "authoring/document/level_placement.h"
#include "render/globe/globe_look.h"
#include "render/viewport.h"

#include <QDir>

/// What a project's preview settings ask of a viewport.
namespace almanac::editor {

inline render::CameraPose poseOf(const doc::Bookmark& bookmark, const Space& space) {
    return {space.toMap(bookmark.position), bookmark.heading, bookmark.pitch};
}

/// Empty for an empty name.
inline QString companionPath(const std::string& file, const QString& projectPath) {
    return file.empty() ? QString() : QFileInfo(projectPath).dir().absoluteFilePath(file.c_str());
}

/// For a document that is valid.
inline render::GlobeLook globeOf(const doc::Document& document, const QString& projectPath) {
    const doc::Globe& globe = document.preview.globe;
    const auto path = [&](const std::string& file) { return companionPath(file, projectPath); };
    const auto srgb = [](const doc::Level& level) {
        const auto color = std::get<doc::Color>(level);
        return render::vec3(color.r, color.g, color.b) / 255.F;
    };
    const Rgb air = doc::toLinear(std::get<doc::Color>(globe.airColor));
    return {.maps = {{path(globe.dayMap), path(globe.nightMap), path(globe.waterMap),
                      path(globe.cloudMap)},
                     !doc::hasGeneratedSurface(document),
                     {static_cast<Hash>(globe.surfaceSeed), static_cast<float>(globe.oceanShare),
                      srgb(globe.seaColor), srgb(globe.plantColor), srgb(globe.desertColor)}},
            .airColor = {air[0], air[1], air[2]},
            .iceLatitude = globe.iceLatitude,
            .cityLights = globe.cityLights,
            .cloudCover = globe.cloudCover,
            .lowCloudSpeed = globe.lowCloudSpeed,
            .highCloudSpeed = globe.highCloudSpeed};
}

inline render::Level levelOf(const doc::Document& document, const QString& projectPath) {
    const doc::Preview& preview = document.preview;
    const auto [origin, turnDegrees, scale] = doc::levelPlacement(preview, document.space);
    render::Level level{.file = companionPath(preview.level, projectPath),
                        .noShelter = {},
                        .movable = {},
                        .placement = {origin, turnDegrees, scale}};
    std::ranges::transform(preview.noShelter, std::back_inserter(level.noShelter),
                           QString::fromStdString);
    std::ranges::transform(preview.movable, std::back_inserter(level.movable),
                           QString::fromStdString);
    return level;
}

} // namespace almanac::editor
