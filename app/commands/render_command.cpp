#include "app/commands/commands.h"
#include "app/commands/output_file.h"
#include "app/console/application.h"
#include "app/console/progress_line.h"
#include "authoring/text/text.h"
#include "editor_ui/view/preview_scene.h"
#include "editor_ui/view/test_boats.h"
#include "plugins/host/own_outputs.h"
#include "plugins/host/pictures.h"
#include "plugins/host/project_file.h"
#include "render/sea/sea_view.h"
#include "render/stills.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace almanac::app {

namespace {

constexpr int mostFrames = 10'000;

struct RenderOptions {
    QString file;
    OutputFile output;
    OptionText time;
    OptionText size;
    OptionText camera;
    OptionText bookmark;
    OptionText over;
    OptionText weather;
    OptionText seed;
    StoryTexts story;
    OptionText step;
    std::optional<render::SheetColumns> sheet;
    std::optional<render::ViewKind> view;
    double cellMetres = 0;
    int boats = 0;
    int frames = 0;
    int framesPerSecond = 30;
    bool sunPath = false;
    bool regions = false;
    bool noFlashes = false;
    bool noPins = false;
    render::GlobeGuides guides;
};

QSize sizeFrom(const std::string& text) {
    const auto match = QRegularExpression("^([0-9]+)[xX×]([0-9]+)$").match(text.c_str());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < render::minStillSide ||
        std::max(size.width(), size.height()) > render::maxStillSide) {
        misuse("--size", "%1 is not a size that can be drawn."_msg(doc::inQuotes(text)),
               "Write it like 1280x720, with each side from %1 to %2."_msg(render::minStillSide,
                                                                           render::maxStillSide));
    }
    return size;
}

render::CameraPose cameraFrom(const RenderOptions& options, const Pack& pack,
                              const std::vector<doc::Bookmark>& bookmarks) {
    if (options.camera) {
        const std::vector<double> parts =
            numbersFrom("--camera", *options.camera, "X,Y,Z,HEADING,PITCH");
        if (std::abs(parts[4]) > 90) {
            misuse("--camera", "A pitch of %1 is out of range."_msg(doc::roughly(parts[4])),
                   "Give degrees from -90 (down) to 90 (up)."_msg);
        }
        return {mapPosition("--camera", pack, {parts[0], parts[1], parts[2]}), parts[3], parts[4]};
    }
    if (!options.bookmark && bookmarks.empty()) {
        return render::Viewport::defaultCamera();
    }
    const doc::Bookmark* bookmark =
        options.bookmark ? doc::findById(bookmarks, *options.bookmark) : &bookmarks.front();
    if (!bookmark) {
        misuse("--bookmark", "There is no bookmark %1."_msg(doc::inQuotes(*options.bookmark)),
               bookmarks.empty()
                   ? "Add one in the editor and render the project: a pack holds none."_msg
                   : doc::suggestionAmong(*options.bookmark, bookmarks, &doc::Bookmark::id));
    }
    return editor::poseOf(*bookmark, pack.model().space);
}

/// A view that is asked for by name or by number may be in a level's cave, or in a built-in hill.
render::CameraPlacing placingFrom(const RenderOptions& options, const doc::Preview& preview) {
    using enum render::CameraPlacing;
    if (options.camera || options.bookmark) {
        return preview.terrain && preview.level.empty() ? AboveGround : AsGiven;
    }
    return options.view == render::ViewKind::Sea || preview.bookmarks.empty() ? Default
                                                                              : AboveGround;
}

std::optional<render::GlobeCamera> globeCameraFrom(const OptionText& text) {
    using render::GlobeCamera;
    if (!text) {
        return std::nullopt;
    }
    const std::vector<double> parts = numbersFrom("--over", *text, "LATITUDE,LONGITUDE,ZOOM");
    if (std::abs(parts[0]) > 90 || std::abs(parts[1]) > 360 || parts[2] < GlobeCamera::leastZoom ||
        parts[2] > GlobeCamera::mostZoom) {
        misuse("--over", "%1 is out of range."_msg(doc::inQuotes(*text)),
               "Give a latitude from -90 to 90, a longitude from -360 to 360, and a zoom "
               "from %1 to %2."_msg(doc::roughly(GlobeCamera::leastZoom),
                                    doc::roughly(GlobeCamera::mostZoom)));
    }
    return GlobeCamera{parts[0], parts[1], parts[2]};
}

void refuseOtherViewsOptions(const RenderOptions& options) {
    const render::GlobeGuides& guides = options.guides;
    if (options.view == render::ViewKind::Globe) {
        if (options.camera || options.bookmark || options.sunPath || options.regions) {
            misuse("--view",
                   "The globe takes no --camera, --bookmark, --sun-path or --regions."_msg,
                   "Leave them out, and place its camera with --over."_msg);
        }
    } else if (options.over || options.noPins || guides.graticule || guides.circles ||
               guides.subsolarPoint) {
        misuse("--view",
               "Only the globe takes --over, --graticule, --circles, --subsolar and --no-pins."_msg,
               "Give --view globe."_msg);
    }
}

render::SeaSettings seaFrom(const RenderOptions& options, const Pack& pack) {
    render::SeaSettings sea;
    if (options.cellMetres == 0 && options.boats == 0) {
        return sea;
    }
    const char* option = options.boats > 0 ? "--boats" : "--currents";
    if (options.view != render::ViewKind::Sea) {
        misuse(option, "Only the sea view shows this."_msg, "Add --view sea."_msg);
    }
    if (!render::SeaView::hasWater(pack.model().water)) {
        misuse(option, "This project has no water."_msg, "Add an ocean, a lake or a river."_msg);
    }
    if (options.cellMetres > 0) {
        sea.showsCurrents = true;
        sea.cellMetres = options.cellMetres;
    }
    if (options.boats > 0) {
        sea.boats = [boats = editor::TestBoats(options.boats),
                     last = RealTime{0}](Coordinator& coordinator, render::vec2 ahead) mutable {
            const RealTime before = std::exchange(last, coordinator.realTime());
            // The cells of a sheet are separate moments.
            last > before ? boats.advance(last - before, coordinator.water()) : boats.restart();
            return boats.placings(coordinator.water(), ahead);
        };
    }
    return sea;
}

render::StillOptions stillFrom(const RenderOptions& options, const host::World& world) {
    doc::Document document = world.document.value_or(doc::Document());
    document.planet = world.pack->model().planet;
    if (options.view != render::ViewKind::Globe) {
        host::linkTerrain(document, options.file);
        if (const std::optional<Problem>& fault = document.pictures.terrainFault) {
            need(Problems{*fault}, options.file);
        }
    }
    const doc::Preview& preview = document.preview;
    render::GlobeGuides guides = options.guides;
    guides.pins = !options.noPins;
    return {.size = sizeFrom(options.size.value_or(options.sheet ? "400x225" : "1280x720")),
            .camera = cameraFrom(options, *world.pack, preview.bookmarks),
            .level = editor::levelOf(document, options.file),
            .view = options.view.value_or(render::ViewKind::Scene),
            .shelterSize = preview.shelterSize,
            .sea = seaFrom(options, *world.pack),
            .sunPath = options.sunPath,
            .regions = options.regions,
            .flashes = !options.noFlashes,
            .globe = editor::globeOf(document, options.file),
            .guides = guides,
            .globeCamera = globeCameraFrom(options.over),
            .terrain = doc::reliefOf(document),
            .placing = placingFrom(options, preview)};
}

void forceWeathers(Coordinator& coordinator, const std::string& ids) {
    const Pack& pack = coordinator.pack();
    QStringList parts = QString::fromStdString(ids).split(',');
    parts.removeDuplicates();
    for (const QString& part : parts) {
        const std::string id = part.trimmed().toStdString();
        const std::optional<std::size_t> weather = pack.findWeather(id);
        if (!weather) {
            misuse("--weather", "There is no weather %1."_msg(doc::inQuotes(id)),
                   doc::suggestionAmong(id, pack.model().weathers, &Weather::id));
        }
        coordinator.push({.kind = Override::Kind::Force,
                          .target = *weather,
                          .amount = {1},
                          .alreadyMs = pack.calendar().dayMs() / 8});
    }
}

/// Rounded up, so that a frame is never a millisecond of game time short.
RealTime frameSpan(const RenderOptions& options) {
    return (realSecondNs + options.framesPerSecond - 1) / options.framesPerSecond;
}

std::shared_ptr<Coordinator> playFrom(const RenderOptions& options, const PackPtr& pack) {
    auto coordinator =
        std::make_shared<Coordinator>(pack, samplingFrom(*pack, options.seed, options.story));
    if (options.time) {
        coordinator->setTime(timeFrom("--time", *pack, *options.time));
    }
    if (options.weather) {
        forceWeathers(*coordinator, *options.weather);
    }
    if (options.step) {
        const double rate = static_cast<double>(stepFrom(*pack, *options.step)) / secondMs *
                            options.framesPerSecond;
        if (rate > Rate::limit) {
            misuse("--step", "%1 is too long for one frame."_msg(doc::inQuotes(*options.step)),
                   "Give a shorter step, or a lower --fps."_msg);
        }
        coordinator->setRate(rate);
    }
    return coordinator;
}

OutputFile frameFile(const OutputFile& output, int frame) {
    const QFileInfo file(output.path);
    return {file.dir().filePath(file.completeBaseName() + QString::asprintf("_%04d.png", frame)),
            output.force};
}

void writePng(const OutputFile& output, const QImage& image) {
    QBuffer png;
    if (!image.save(&png, "png")) {
        need({{"", "The picture could not be made."_msg, "Try a smaller --size."_msg}},
             output.path);
    }
    output.write(png.data(), host::isRenderedPicture);
}

void checkPictureFiles(const RenderOptions& options) {
    if (options.frames == 0) {
        options.output.check({"png"}, host::isRenderedPicture);
    } else {
        options.output.checkName({"png"});
    }
    for (int frame = 0; frame < options.frames; ++frame) {
        frameFile(options.output, frame).check({"png"}, host::isRenderedPicture);
    }
}

/// The frames that were finished before a Ctrl+C stay, each of them whole.
Problems writeFrames(const RenderOptions& options, const std::shared_ptr<Coordinator>& coordinator,
                     const render::StillOptions& still) {
    return ProgressLine("Rendering").follow([&](const doc::Progress& progress) {
        const auto write = [&](int frame, const QImage& image) {
            writePng(frameFile(options.output, frame), image);
            return Problems(progress((frame + 1.0) / options.frames) ? 0 : 1);
        };
        return render::renderSequence(coordinator, still, options.frames, frameSpan(options),
                                      write);
    });
}

void runRender(const RenderOptions& options) {
    refuseOtherViewsOptions(options);
    const host::World world = need(host::loadWorld(options.file), options.file);
    const render::StillOptions still = stillFrom(options, world);
    const std::shared_ptr<Coordinator> coordinator = playFrom(options, world.pack);
    checkPictureFiles(options);

    const auto application = startWithDisplay();
    if (options.frames > 0) {
        need(writeFrames(options, coordinator, still), options.file);
        return;
    }
    writePng(options.output,
             need(options.sheet
                      ? render::renderContactSheet(
                            world.pack, samplingFrom(*world.pack, options.seed, options.story),
                            coordinator->time(), *options.sheet, still)
                      : render::renderStill(coordinator, still),
                  options.file));
}

void declareGlobe(CLI::App& command, RenderOptions& options) {
    for (CLI::Option* option :
         {addText(command, "--over", "LATITUDE,LONGITUDE,ZOOM", options.over,
                  "Where the camera stands (default over the site)"),
          command.add_flag("--graticule", options.guides.graticule, "Draw lines every 15 degrees"),
          command.add_flag("--circles", options.guides.circles,
                           "Draw the tropics and polar circles"),
          command.add_flag("--subsolar", options.guides.subsolarPoint,
                           "Mark where the sun is overhead"),
          command.add_flag("--no-pins", options.noPins, "Leave out the pins and the sun's path")}) {
        option->group("With --view globe");
    }
}

void declareRender(CLI::App& command, RenderOptions& options) {
    addWorldFile(command, options.file);
    options.output.declare(command, "The PNG file to write")->required();
    addText(command, "--time", "TIME", options.time, "The moment (default the project's start)");
    addText(command, "--size", "WxH", options.size,
            "In pixels (default 1280x720, or 400x225 for a sheet's cell)");
    addChoice<render::ViewKind>(command, "--view", options.view,
                                {{"scene", render::ViewKind::Scene},
                                 {"globe", render::ViewKind::Globe},
                                 {"sea", render::ViewKind::Sea}},
                                "What is shown (default the scene)");
    addText(command, "--bookmark", "ID", options.bookmark, "A bookmarked view (default the first)");
    addText(command, "--camera", "X,Y,Z,HEADING,PITCH", options.camera,
            "A view of your own, in the project's units and degrees")
        ->excludes("--bookmark");
    addText(command, "--weather", "ID,ID", options.weather, "Force these weathers");
    addSeed(command, options.seed);
    addStory(command, options.story);
    command.add_flag("--sun-path", options.sunPath, "Draw the sun's path");
    command.add_flag("--regions", options.regions, "Draw the regions' outlines");
    command
        .add_option("--currents", options.cellMetres, "Draw the sea's currents, in cells this wide")
        ->check(CLI::Range(render::SeaSettings::smallestCell, render::SeaSettings::largestCell))
        ->type_name("METRES");
    command.add_option("--boats", options.boats, "Launch this many test boats on the sea")
        ->check(CLI::Range(1, editor::TestBoats::most));
    command.add_flag("--no-flashes", options.noFlashes, "Leave out lightning's flashes");
    command.add_option("--frames", options.frames, "Write a sequence: NAME_0000.png and on")
        ->check(CLI::Range(1, mostFrames));
    command.add_option("--fps", options.framesPerSecond, "Frames a real second (default 30)")
        ->check(CLI::Range(1, 1000))
        ->needs("--frames");
    addText(command, "--step", "DURATION", options.step,
            "Game time a frame (default the project's rate)")
        ->needs("--frames");
    addChoice<render::SheetColumns>(
        command, "--sheet", options.sheet,
        {{"hours", render::SheetColumns::Hours}, {"weathers", render::SheetColumns::Weathers}},
        "Write a contact sheet with a row for each season")
        ->excludes("--frames", "--weather", "--season");
    declareGlobe(command, options);
}

} // namespace

void addRenderCommand(CLI::App& program) {
    addCommand(program, "render", "Draw the viewport's picture, a sequence or a contact sheet",
               runRender, declareRender);
}

} // namespace almanac::app
