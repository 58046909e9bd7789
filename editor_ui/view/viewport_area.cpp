#include "editor_ui/view/viewport_area.h"

#include "authoring/edits/refit.h"
#include "authoring/link/game_state.h"
#include "editor_ui/files/companion_file.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/view/globe_link.h"
#include "editor_ui/view/graphics_notices.h"
#include "editor_ui/view/preview_scene.h"
#include "editor_ui/view/sea_tools.h"
#include "editor_ui/widgets/banners.h"
#include "editor_ui/widgets/commands.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/playhead.h"
#include "render/globe/globe.h"
#include "runtime/model/limits.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace almanac::editor {

namespace {

/// In the engine's coordinates, by an offset in map space.
void shiftShape(Shape& shape, const Space& space, Vec3 mapOffset) {
    const Vec3 exact = space.directionToEngine(mapOffset) * (100 / space.metresPerUnit);
    const Vec3 offset{std::round(exact.x) / 100, std::round(exact.y) / 100,
                      std::round(exact.z) / 100};
    if (auto* sphere = std::get_if<Sphere>(&shape)) {
        sphere->center = sphere->center + offset;
    } else if (auto* box = std::get_if<Box>(&shape)) {
        box->center = box->center + offset;
    } else if (auto* polygon = std::get_if<Polygon>(&shape)) {
        for (Vec2& point : polygon->points) {
            point = point + space.level(offset);
        }
        for (double* height : {&polygon->bottom, &polygon->top}) {
            *height += std::abs(*height) < Polygon::noBound ? space.upCoordinate(offset) : 0;
        }
    }
}

} // namespace

ViewportArea::ViewportArea(Workspace& workspace, Banners& banners, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_banners(banners) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    if (const QString reason = render::Viewport::unavailableReason(); !reason.isEmpty()) {
        auto* notice =
            new QLabel(tr("The 3D view cannot start. Everything else works.") + "\n\n" + reason);
        notice->setObjectName("no3d");
        notice->setProperty("role", "dim");
        notice->setTextFormat(Qt::PlainText);
        notice->setAlignment(Qt::AlignCenter);
        notice->setWordWrap(true);
        notice->setMargin(24);
        column->addWidget(notice);
        return;
    }
    m_viewport = new render::Viewport(this);
    column->addWidget(m_viewport);
    setFocusProxy(m_viewport);
    postGraphicsNotices(banners);
    followViewport();
    followWorkspace();
    linkGlobe(m_viewport->globe(), workspace, banners);
    addCommands();
    m_seaTools = new SeaTools(workspace, *m_viewport, this);
    m_seaTools->move(8, m_bar->geometry().bottom() + 5);
}

render::CameraPose ViewportArea::camera() const {
    return m_viewport ? m_viewport->camera() : render::Viewport::defaultCamera();
}

void ViewportArea::setCamera(const render::CameraPose& pose) {
    if (m_viewport) {
        m_viewport->setCamera(pose);
    }
}

render::StillOptions ViewportArea::stillOptions() const {
    const auto isOn = [this](const char* name) { return findChild<QAction*>(name)->isChecked(); };
    const render::Globe& globe = m_viewport->globe();
    return {.size = (m_viewport->size() * devicePixelRatioF())
                        .boundedTo({render::maxStillSide, render::maxStillSide}),
            .camera = camera(),
            .view = m_viewport->view(),
            .sea = m_seaTools->settings(),
            .sunPath = isOn("showSunPath"),
            .regions = isOn("showRegions"),
            .flashes = isOn("flashes"),
            .guides = globe.guides(),
            .globeCamera = globe.camera()};
}

void ViewportArea::followWorkspace() {
    const auto showPack = [this] {
        m_viewport->setCoordinator(m_workspace.coordinator());
        showSelection();
    };
    connect(&m_workspace, &Workspace::packChanged, this, showPack);
    connect(&m_workspace, &Workspace::storyChanged, this, showPack);
    connect(&m_workspace, &Workspace::momentChanged, m_viewport, &render::Viewport::refresh);
    connect(&m_workspace, &Workspace::gameChanged, this,
            [this, last = std::optional<Vec3>()]() mutable {
                const link::GameState* game = m_workspace.followedGame();
                const link::Player* player =
                    game ? game->player(m_workspace.followedPlayer()) : nullptr;
                const auto at = player ? std::optional(player->position) : std::nullopt;
                if (std::exchange(last, at) != at && at &&
                    m_viewport->view() == render::ViewKind::Scene) {
                    render::CameraPose pose = camera();
                    pose.position = *at;
                    m_viewport->startCamera(pose);
                }
            });
    connect(&m_workspace, &Workspace::cameraWanted, this,
            [this](Vec3 position, double heading, double pitch) {
                m_viewport->setView(render::ViewKind::Scene);
                setCamera({position, heading, pitch});
            });
    connect(&m_workspace, &Workspace::selectionChanged, this, &ViewportArea::showSelection);
    connect(&m_workspace, &Workspace::dragCancelled, m_viewport, &render::Viewport::cancelDrag);
    connect(&m_workspace, &Workspace::documentChanged, this, &ViewportArea::showLevel);
    connect(&m_workspace, &Workspace::documentChanged, this, &ViewportArea::showTerrain);
    connect(&m_workspace, &Workspace::opened, this, &ViewportArea::goToFirstBookmark);
    connect(&m_workspace, &Workspace::saved, this, &ViewportArea::showLevel);
    connect(&m_workspace.playhead(), &Playhead::transportChanged, this,
            [this] { m_viewport->setPlaying(m_workspace.playhead().playing()); });
    showPack();
    showLevel();
    showTerrain();
    goToFirstBookmark();
}

void ViewportArea::followViewport() {
    connect(m_viewport, &render::Viewport::timeDragged, &m_workspace.playhead(), &Playhead::seek);
    connect(m_viewport, &render::Viewport::regionPicked, this, [this](const QString& id) {
        m_workspace.select({Selection::Kind::Region, id.toStdString()});
    });
    connect(m_viewport, &render::Viewport::regionDragged, this,
            [this](const QString& id, Vec3 offset) {
                if (!std::exchange(m_movingRegion, true)) {
                    m_workspace.beginDrag(tr("Move %1").arg(id), OnError::Refuse);
                }
                m_workspace.updateDrag([&](doc::Document& document) {
                    if (doc::Region* region = doc::editRegion(document, id.toStdString())) {
                        shiftShape(region->shape, document.space, offset);
                    }
                });
            });
    connect(m_viewport, &render::Viewport::regionDragEnded, this, [this](bool cancelled) {
        m_movingRegion = false;
        cancelled ? m_workspace.cancelDrag() : m_workspace.endDrag();
    });
    connect(m_viewport, &render::Viewport::levelLoaded, this, [this](const QString& warning) {
        warning.isEmpty() ? m_banners.dismiss("level")
                          : m_banners.post("level", "warning", warning);
    });
    connect(m_viewport, &render::Viewport::levelFailed, this, [this](const QString& reason) {
        m_banners.post("level", "warning", tr("The level cannot be shown. %1").arg(reason),
                       {{tr("Choose another"), [this] { chooseLevel(); }}});
    });
}

void ViewportArea::addViewSwitch() {
    using enum render::ViewKind;
    const std::pair<render::ViewKind, Command> views[] = {
        {Scene, {"sceneView", tr("Scene"), "view-scene", {Qt::CTRL | Qt::ALT | Qt::Key_1}}},
        {Globe, {"globeView", tr("Globe"), "world", {Qt::CTRL | Qt::ALT | Qt::Key_2}}},
        {Sea, {"seaView", tr("Sea"), "view-sea", {Qt::CTRL | Qt::ALT | Qt::Key_3}}}};
    auto* group = new QActionGroup(this);
    for (const auto& [view, command] : views) {
        QAction* action =
            addCommand(this, command, [this, view = view] { m_viewport->setView(view); });
        action->setCheckable(true);
        action->setChecked(view == m_viewport->view());
        action->setIconVisibleInMenu(false);
        m_bar->addAction(group->addAction(action));
        connect(m_viewport, &render::Viewport::viewChanged, action,
                [action, view = view](render::ViewKind now) { action->setChecked(now == view); });
    }
    addAction(m_bar->addSeparator());
}

QAction* ViewportArea::offerIn(const QList<render::ViewKind>& views, QAction* action) {
    const auto update = [this, views, action] {
        action->setVisible(views.contains(m_viewport->view()));
        m_bar->adjustSize();
    };
    connect(m_viewport, &render::Viewport::viewChanged, action, update);
    update();
    return action;
}

QAction* ViewportArea::addKeptSwitch(const Command& command, bool atFirst,
                                     const std::function<void(bool)>& apply) {
    const QString key = QStringLiteral("viewport/") + command.name;
    const bool on = QSettings().value(key, atFirst).toBool();
    apply(on);
    QAction* action = addSwitch(this, command, on, [key, apply](bool now) {
        QSettings().setValue(key, now);
        apply(now);
    });
    m_bar->addAction(action);
    return action;
}

void ViewportArea::addGlobeCommands() {
    using Guides = render::GlobeGuides;
    const std::pair<bool Guides::*, Command> guides[] = {
        {&Guides::pins, {"showPins", tr("Pins and sun path"), "globe-pin"}},
        {&Guides::graticule, {"showGraticule", tr("Graticule"), "globe-graticule"}},
        {&Guides::circles, {"showCircles", tr("Tropics and polar circles"), "globe-circles"}},
        {&Guides::subsolarPoint, {"showSubsolarPoint", tr("Subsolar point"), "sun"}}};
    for (const auto& [guide, command] : guides) {
        const auto apply = [&globe = m_viewport->globe(), guide = guide](bool on) {
            Guides shown = globe.guides();
            shown.*guide = on;
            globe.setGuides(shown);
        };
        offerIn({render::ViewKind::Globe}, addKeptSwitch(command, Guides().*guide, apply));
    }
    m_bar->addAction(
        offerIn({render::ViewKind::Globe},
                addCommand(this, {"editGlobe", tr("Edit the globe's look"), "image"},
                           [this] { m_workspace.showPlace({"preview", "globe", "surface"}); })));
}

void ViewportArea::addCommands() {
    using enum render::ViewKind;
    m_bar = new QToolBar(this);
    m_bar->setProperty("role", "overlay");
    addViewSwitch();
    auto* bookmarks = new QToolButton;
    bookmarks->setObjectName("bookmarks");
    bookmarks->setIcon(icon("camera"));
    bookmarks->setToolTip(tr("Camera bookmarks"));
    bookmarks->setPopupMode(QToolButton::InstantPopup);
    bookmarks->setMenu(new QMenu(bookmarks));
    connect(bookmarks->menu(), &QMenu::aboutToShow, this,
            [this, bookmarks] { fillBookmarks(*bookmarks->menu()); });
    const auto onGround = [this](QAction* action) { return offerIn({Scene, Sea}, action); };
    onGround(m_bar->addWidget(bookmarks));
    m_bar->addAction(onGround(addCommand(
        this, {"addBookmark", tr("Bookmark this view"), "bookmark", {Qt::CTRL | Qt::Key_B}},
        [this] { addBookmark(); })));
    m_bar->addAction(onGround(
        addCommand(this, {"probeAtCamera", tr("Put the probe at the camera"), "probe"}, [this] {
            const Vec3 eye = camera().position;
            m_workspace.setProbe({std::round(eye.x), std::round(eye.y), std::round(eye.z)});
        })));
    addCommand(this,
               {"lookAtRegion",
                tr("Frame the selected region, or the level"),
                {},
                {Qt::Key_F},
                Qt::WidgetWithChildrenShortcut},
               [this] { m_viewport->frameSelection(); });
    m_bar->addAction(
        offerIn({Scene}, addCommand(this, {"chooseLevel", tr("Show your own level…"), "box"},
                                    [this] { chooseLevel(); })));
    onGround(m_bar->addSeparator());

    onGround(addKeptSwitch({"showRegions", tr("Region outlines"), "region"}, false,
                           [this](bool on) { m_viewport->setRegionsVisible(on); }));
    onGround(addKeptSwitch({"showSunPath", tr("Sun path"), "sun-path"}, false,
                           [this](bool on) { m_viewport->setSunPathVisible(on); }));
    onGround(addKeptSwitch({"flashes", tr("Lightning flashes"), "lightning"}, true,
                           [this](bool on) { m_viewport->setFlashesEnabled(on); }));
    addGlobeCommands();
    addKeptSwitch({"sound", tr("Sound"), "sound"}, true,
                  [this](bool on) { m_viewport->setMuted(!on); });
    m_bar->move(8, 8);
    m_bar->adjustSize();
}

void ViewportArea::fillBookmarks(QMenu& menu) {
    menu.clear();
    const doc::Document& document = m_workspace.document();
    for (const doc::Bookmark& bookmark : document.preview.bookmarks) {
        // With a level, a bookmark may lie in a cave under the terrain.
        const bool isLifted = document.preview.terrain && document.preview.level.empty();
        menu.addAction(plainItem(QString::fromStdString(bookmark.id)),
                       [this, isLifted, pose = poseOf(bookmark, document.space)] {
                           isLifted ? m_viewport->startCamera(pose) : setCamera(pose);
                       });
    }
    menu.addAction(tr("Default view"), [this] { m_viewport->startCamera({}); });
    menu.addSeparator();
    menu.addAction(tr("Edit bookmarks"),
                   [this] { m_workspace.showPlace({"preview", "bookmarks"}); });
}

void ViewportArea::addBookmark() {
    const render::CameraPose pose = camera();
    const auto tidy = [](double number) { return std::round(number * 100) / 100; };
    const bool added =
        m_workspace.edit(tr("Bookmark this view"), OnError::Refuse, [&](doc::Document& document) {
            auto& bookmarks = document.preview.bookmarks;
            const Vec3 eye = document.space.toEngine(pose.position);
            bookmarks.push_back(
                {doc::freeId("view", [&](auto& id) { return doc::findById(bookmarks, id); }),
                 {tidy(eye.x), tidy(eye.y), tidy(eye.z)},
                 tidy(std::fmod(pose.headingDegrees, 360)),
                 tidy(pose.pitchDegrees)});
        });
    if (added) {
        m_workspace.showPlace(Location{"preview", "bookmarks"}.item(
                                  m_workspace.document().preview.bookmarks.size() - 1) /
                              "id");
    }
}

void ViewportArea::chooseLevel() {
    const std::string file = chooseCompanionFile(m_workspace, this, tr("Show your own level"),
                                                 tr("glTF levels") + " (*.glb *.gltf)");
    if (!file.empty()) {
        m_workspace.edit(tr("Show your own level"), OnError::Refuse,
                         [&](doc::Document& document) { document.preview.level = file; });
        m_workspace.showPlace({"preview", "level"});
    }
}

void ViewportArea::goToFirstBookmark() {
    if (m_viewport->view() == render::ViewKind::Sea) {
        m_viewport->setView(render::ViewKind::Scene);
    }
    m_viewport->sea().forgetCamera();
    m_hasTerrain = m_workspace.document().preview.terrain.has_value();
    const auto& bookmarks = m_workspace.document().preview.bookmarks;
    m_viewport->startCamera(
        bookmarks.empty() || !m_workspace.errors().empty()
            ? std::nullopt
            : std::optional(poseOf(bookmarks.front(), m_workspace.document().space)));
}

void ViewportArea::showSelection() {
    const Selection& selection = m_workspace.selection();
    m_viewport->setSelectedRegion(selection.kind == Selection::Kind::Region
                                      ? m_workspace.pack()->findRegion(selection.id)
                                      : std::nullopt);
}

/// While its numbers are in error, the terrain stays as it was.
void ViewportArea::showTerrain() {
    const doc::Document& document = m_workspace.document();
    if (!doc::isUsable(document.space)) {
        return;
    }
    const std::optional<doc::Relief> relief = doc::reliefOf(document);
    const auto isSound = [](double metres) { return std::abs(metres) <= 2 * limits::metres; };
    if (!relief || (relief->width > 1e-3 &&
                    std::ranges::all_of(std::array{relief->width, relief->black, relief->white,
                                                   relief->center.x, relief->center.z},
                                        isSound))) {
        m_viewport->setTerrain(relief);
    }
    // The camera was looking at the built-in landscape, which has just gone.
    if (!std::exchange(m_hasTerrain, document.preview.terrain.has_value()) && m_hasTerrain &&
        document.preview.level.empty()) {
        m_viewport->startCamera({});
    }
}

void ViewportArea::showLevel() {
    if (m_workspace.errors().empty()) {
        m_viewport->setShelterSize(m_workspace.document().preview.shelterSize);
    }
    render::Level level = levelOf(m_workspace.document(), m_workspace.path());
    if (!doc::isUsable(m_workspace.document().space)) {
        level.placement = m_level.placement;
    }
    const bool hasMoved = std::exchange(m_level.placement, level.placement) != level.placement;
    if (std::exchange(m_level, level) != level) {
        m_banners.dismiss("level");
        m_viewport->setLevel(level);
    } else if (hasMoved) {
        m_viewport->placeLevel(level.placement);
    }
}

} // namespace almanac::editor
