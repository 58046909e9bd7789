#pragma once

#include "authoring/document/document.h"
#include "render/viewport.h"

#include <QDir>

/// What a project's preview settings ask of a viewport.
namespace almanac::editor {

inline render::CameraPose poseOf(const doc::Bookmark& bookmark, const Space& space) {
    return {space.toMap(bookmark.position), bookmark.heading, bookmark.pitch};
}

inline render::Level levelOf(const doc::Preview& preview, const QString& projectPath) {
    render::Level level;
    if (!preview.level.empty()) {
        level.file = QFileInfo(projectPath).dir().absoluteFilePath(preview.level.c_str());
    }
    std::ranges::transform(preview.noShelter, std::back_inserter(level.noShelter),
                           QString::fromStdString);
    std::ranges::transform(preview.movable, std::back_inserter(level.movable),
                           QString::fromStdString);
    return level;
}

} // namespace almanac::editor
