#pragma once

#include "render/globe/globe_look.h"
#include "render/sea/sea_settings.h"
#include "render/viewport.h"

#include <QImage>

#include <functional>

/// The viewport's pictures, made with no window on the screen. All of these need a QApplication
/// and a display, and give a problem where 3D cannot start, the size is out of range or the level
/// or a map of the globe cannot be loaded.
namespace almanac::render {

constexpr int minStillSide = 16;
constexpr int maxStillSide = 8192;

/// How a still's camera is placed.
enum class CameraPlacing : std::uint8_t {
    AsGiven,
    AboveGround, ///< It is lifted if it would be buried.
    Default,     ///< The view chooses.
};

struct StillOptions {
    QSize size{1280, 720}; ///< In pixels; for a contact sheet, of each cell.
    CameraPose camera = Viewport::defaultCamera();
    Level level{};
    ViewKind view = ViewKind::Scene;
    int shelterSize = defaultShelterSize;
    SeaSettings sea{};
    bool sunPath = false;
    bool regions = false;
    bool flashes = true;
    GlobeLook globe{};
    GlobeGuides guides{};
    std::optional<GlobeCamera> globeCamera{}; ///< None stands over the site.
    std::optional<doc::Relief> terrain{};
    CameraPlacing placing = CameraPlacing::AsGiven;
    bool fahrenheit = false; ///< On the globe's pins.
};

/// The coordinator's present moment.
Result<QImage> renderStill(const std::shared_ptr<Coordinator>& coordinator,
                           const StillOptions& options);

/// Takes a picture and where it was seen from. True asks for another.
using FrameSink = std::function<bool(const QImage& image, const CameraPose& camera)>;

/// Draws the coordinator's present moment again and again, while the sink moves that on.
/// No problems means success.
Problems renderSequence(const std::shared_ptr<Coordinator>& coordinator,
                        const StillOptions& options, const FrameSink& sink);

enum class SheetColumns : std::uint8_t {
    Hours,    ///< Six times of day, in the natural weather.
    Weathers, ///< No weather, and then each of the project's, forced.
};

/// A labelled row for the middle of each season, in the year of `time`. A sheet of weathers is at
/// that time's hour. `progress` is told the share that is done, and with false leaves the rest
/// blank.
Result<QImage> renderContactSheet(const PackPtr& pack, const SamplerOptions& samplerOptions,
                                  GameTime time, SheetColumns columns, const StillOptions& options,
                                  const std::function<bool(double share)>& progress = {});

} // namespace almanac::render
