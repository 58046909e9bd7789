#pragma once

#include "authoring/document/document.h"
#include "authoring/report/compare.h"
#include "render/stage/camera_pose.h"

#include <QByteArray>
#include <QString>

/// The review page: a world, or a before and an after, as one HTML file.
namespace almanac::editor::share {

struct SharedProject {
    enum class Version : std::uint8_t { File, LastSave, LastShared };

    doc::Document document; ///< With its pictures, and its terrain if it has one, read.
    QString path{};         ///< Empty if it has no file. Only the file's name goes into the page.
    Version version = Version::File;
};

/// Where the page opens, in map space.
struct Opening {
    GameTime time = 0;
    Vec3 place{};
    std::optional<render::CameraPose> camera{};
};

struct PageRequest {
    SharedProject project;
    std::optional<SharedProject> before{};
    std::optional<Opening> opening{}; ///< Else at the clock's start and the first bookmark.
    int years = doc::comparedYears;   ///< Of the report and the comparison.
};

struct SharedPage {
    QByteArray html;
    Problems warnings{};
};

/// Why a project cannot be shared, if it cannot.
Problems obstaclesToSharing(const doc::Document& document);

/// The same request gives the same bytes. Any thread may call it. If it is cancelled, the page is
/// empty.
Result<SharedPage> makePage(const PageRequest& request, const doc::Progress& progress = {});

} // namespace almanac::editor::share
