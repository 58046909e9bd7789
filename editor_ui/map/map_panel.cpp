#include "editor_ui/map/map_panel.h"

#include "editor_ui/graph/ticks.h"
#include "editor_ui/map/map_view.h"
#include "editor_ui/map/select_tool.h"
#include "editor_ui/outliner/item_commands.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/timeline/menu_button.h"
#include "editor_ui/widgets/banners.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/starting_water.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QImageReader>
#include <QMenu>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace almanac::editor {

namespace {

/// The one picture file that is being dragged in, or an empty text.
QString droppedPicture(const QMimeData& data) {
    const QString file = data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
    return QImageReader::supportedImageFormats().contains(
               QFileInfo(file).suffix().toLower().toUtf8())
               ? file
               : QString();
}

maps::Layers editedLayers(maps::MapView& view) {
    return {&view.regions(), &view.water(), &view.storms()};
}

} // namespace

MapPanel::MapPanel(Workspace& workspace, QWidget* parent)
    : GraphPanel(workspace, "mapPanel", parent), m_view(new maps::MapView(workspace, this)),
      m_banners(new Banners(this)), m_toolActions(new QActionGroup(this)) {
    body().addWidget(m_banners);
    body().addWidget(m_view);
    setFocusProxy(m_view);
    setAcceptDrops(true);
    addTools();
    addWaterTools();
    addViewCommands();
    addEditCommands();
    connect(m_view, &maps::MapView::pictureFailed, this, &MapPanel::showPictureFailure);
    // Once the window has brought it forward, and it has its size.
    connect(&workspace, &Workspace::mapWanted, m_view, &maps::MapView::frameSelection,
            Qt::QueuedConnection);
    connect(&workspace, &Workspace::saved, this, &MapPanel::invalidate);
    connect(&workspace, &Workspace::opened, this, [this] {
        m_unframed = true;
        m_view->setTool(*m_tools.front());
        m_select->setChecked(true);
    });
}

/// The view goes before the tools that it uses.
MapPanel::~MapPanel() { delete m_view; }

void MapPanel::refresh() {
    m_view->refresh();
    if (std::exchange(m_unframed, false)) {
        m_view->frameAll();
    }
    std::vector<Choice> choices{{tr("Regions"), "regions"}, {}};
    std::ranges::move(ShownValue::choices(*workspace().pack()), std::back_inserter(choices));
    setChoices(*m_valueChooser, choices, m_view->values().value() ? m_valueName : "regions");
    for (QAction* action : m_pictureActions) {
        action->setEnabled(workspace().document().preview.map.has_value());
        if (action->isChecked() && !action->isEnabled()) {
            m_select->trigger();
        }
    }
}

QAction* MapPanel::addTool(const Command& command, maps::Tool& tool) {
    QAction* action = addCommand(command, [this, &tool] {
        m_view->setTool(tool);
        m_view->setFocus();
    });
    action->setCheckable(true);
    return m_toolActions->addAction(action);
}

template <class Kind, class... Arguments> maps::Tool& MapPanel::makeTool(Arguments... arguments) {
    return *m_tools.emplace_back(std::make_unique<Kind>(m_view->sheet(), std::move(arguments)...));
}

void MapPanel::addTools() {
    using namespace maps;
    const Layers edited = editedLayers(*m_view);
    const auto region = [this](const Shape& shape) { addRegion(shape); };
    const auto polygon = [this](const std::vector<Vec2>& points) {
        return addRegion(Polygon{points});
    };
    const auto storm = [this](const std::vector<Vec2>& path) {
        m_view->storms().addStorm(path);
        m_select->trigger();
        return true;
    };
    m_select = addTool({"mapSelect", tr("Select and reshape"), "tool-select", {Qt::Key_V}},
                       makeTool<SelectTool>(edited));
    addTool({"mapBox", tr("Draw a box region"), "tool-box", {Qt::Key_B}},
            makeTool<ShapeTool>(edited, ShapeTool::Kind::Box, region));
    addTool({"mapSphere", tr("Draw a sphere region"), "tool-circle", {Qt::Key_C}},
            makeTool<ShapeTool>(edited, ShapeTool::Kind::Sphere, region));
    addTool({"mapPolygon", tr("Draw a polygon region"), "tool-polygon", {Qt::Key_P}},
            makeTool<LineTool>(
                edited, LineTool::Look{true, false, tr("Click each corner in turn.")}, polygon));
    addTool({"mapStorm", tr("Draw a storm's path"), "tool-storm", {Qt::Key_S}},
            makeTool<LineTool>(
                edited, LineTool::Look{false, false, tr("Click along the path, from its start.")},
                storm));
    addTool({"mapProbe", tr("Place the probe"), "probe", {Qt::Key_O}}, m_view->probeTool());
    toolBar().addActions(m_toolActions->actions());
    m_select->setChecked(true);
    m_view->setTool(*m_tools.front());
}

/// They share one button, which shows the one in use.
void MapPanel::addWaterTools() {
    using namespace maps;
    const auto add = [this](const char* name, const QString& text, Qt::Key key, WaterKind kind,
                            const QString& advice) {
        return addTool({name, text, waterIcon(kind), {key}},
                       makeTool<LineTool>(editedLayers(*m_view),
                                          LineTool::Look{kind != WaterKind::River, true, advice},
                                          std::bind_front(&MapPanel::addWater, this, kind)));
    };
    const auto whirlpool = [this](const Shape& shape) {
        const auto& [center, radius] = std::get<Sphere>(shape);
        addDrawn(tr("Draw a whirlpool"),
                 Whirlpool{"whirlpool", m_view->sheet().space.level(center), radius});
    };
    const QList<QAction*> tools{
        add("mapOcean", tr("Draw the ocean's coastline"), Qt::Key_W, WaterKind::Ocean,
            tr("Click around the land. The ocean lies outside it.")),
        add("mapIsland", tr("Draw an island"), Qt::Key_T, WaterKind::Island,
            tr("Click around the shore.")),
        add("mapLake", tr("Draw a lake"), Qt::Key_E, WaterKind::Lake,
            tr("Click around the shore.")),
        add("mapRiver", tr("Draw a river"), Qt::Key_R, WaterKind::River,
            tr("Click along the river, from its source.")),
        addTool({"mapWhirlpool", tr("Draw a whirlpool"), "whirlpool", {Qt::Key_H}},
                makeTool<ShapeTool>(editedLayers(*m_view), ShapeTool::Kind::Sphere, whirlpool))};
    QToolButton* button = addMenuButton(toolBar(), "mapWater", "water", tr("Draw water"),
                                        [tools](QMenu& menu) { menu.addActions(tools); });
    for (QAction* tool : tools) {
        connect(tool, &QAction::toggled, button, [tools, button] {
            const auto used = std::ranges::find_if(tools, &QAction::isChecked);
            button->setCheckable(used != tools.end());
            button->setChecked(used != tools.end());
            button->setIcon(used != tools.end() ? (*used)->icon() : icon("water"));
        });
    }
}

void MapPanel::addViewCommands() {
    toolBar().addSeparator();
    toolBar().addAction(addToggle(
        {"mapSnap", tr("Snap on the map; Ctrl does the opposite"), "snap"}, true, [this](bool on) {
            m_view->sheet().snapping = on;
            m_view->update();
        }));
    toolBar().addAction(
        addToggle({"mapBands", tr("Show blend bands"), "blend-band"}, true, [this](bool on) {
            m_view->regions().setBandsShown(on);
            m_view->update();
        }));
    toolBar().addAction(
        addCommand({"mapFrame", tr("Frame the selection on the map"), "frame", {Qt::Key_F}},
                   [this] { m_view->frameSelection(); }));
    addCommand({"mapFrameAll", tr("Frame the whole map"), {}, {Qt::Key_A, Qt::Key_Home}},
               [this] { m_view->frameAll(); });
    const auto zoom = [this](double factor) {
        return [this, factor] {
            m_view->zoom({m_view->pointer().value_or(m_view->rect().center())}, factor);
        };
    };
    addCommand({"mapZoomIn", tr("Zoom in on the map"), {}, {Qt::Key_Plus, Qt::Key_Equal}},
               zoom(1.5));
    addCommand({"mapZoomOut", tr("Zoom out of the map"), {}, {Qt::Key_Minus}}, zoom(1 / 1.5));
    addPictureCommands();

    addStretch(toolBar());
    m_valueChooser = makeChooser("mapValue", tr("Colour the map by a value at the playhead"), 14,
                                 this, [this](const QString& name) {
                                     m_valueName = name;
                                     m_view->values().setValue(name);
                                     m_view->update();
                                 });
    toolBar().addWidget(m_valueChooser);
}

void MapPanel::addPictureCommands() {
    auto* button = new QToolButton;
    button->setObjectName("mapPicture");
    button->setIcon(icon("image"));
    button->setToolTip(tr("Your own map picture"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addAction(
        addCommand({"mapChoosePicture", tr("Choose a map picture…")}, [this] { choosePicture(); }));
    m_pictureActions = {
        addTool({"mapPlacePicture", tr("Move and scale the map picture")},
                makeTool<maps::SelectTool>(maps::Layers{&m_view->picture()},
                                           tr("Drag the picture or its corners. Escape ends."))),
        addCommand({"mapPictureScale", tr("Type the map picture's width and centre")},
                   [this] { workspace().showPlace("preview.map.width"); }),
        addCommand({"mapRemovePicture", tr("Remove the map picture")}, [this] {
            workspace().edit(tr("Remove the map picture"),
                             [](doc::Document& document) { document.preview.map.reset(); });
        })};
    button->menu()->addActions(m_pictureActions);
    toolBar().addWidget(button);
}

void MapPanel::addEditCommands() {
    addCommand({"mapFinish", tr("Finish drawing on the map"), {}, {Qt::Key_Return, Qt::Key_Enter}},
               [this] { m_view->tool().finish(); });
    addCommand({"mapCancel", tr("Stop drawing on the map"), {}, {Qt::Key_Escape}},
               [this] { m_view->tool().abandon() ? m_view->update() : m_select->trigger(); });
    QAction* remove = addCommand(
        {"mapDelete", tr("Delete from the map"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}},
        [this] {
            m_select->isChecked() ? removeSelection() : void(m_view->tool().stepBack());
            m_view->update();
        });
    connect(m_view, &maps::MapView::menuOpening, this, [this, remove](QMenu* menu) {
        if (m_select->isChecked() && m_view->showsSelection()) {
            menu->addAction(tr("Delete %1").arg(plainItem(workspace().selection().id.c_str())),
                            remove, &QAction::trigger);
        }
    });
}

/// A storm's clip goes, and its timeline too if that has no other.
void MapPanel::removeSelection() {
    const Selection selection = workspace().selection();
    if (!m_view->showsSelection()) {
        return;
    }
    if (selection.clip &&
        doc::findById(workspace().document().timelines, selection.id)->clips.size() > 1) {
        workspace().select({selection.kind, selection.id});
        workspace().edit(tr("Delete storm"), [&](doc::Document& document) {
            auto& clips = doc::findById(document.timelines, selection.id)->clips;
            clips.erase(clips.begin() + static_cast<std::ptrdiff_t>(*selection.clip));
        });
    } else {
        ItemCommands(workspace(), this).remove({*itemOf(selection)});
    }
}

/// Over the others, with a band of about a fifth of its reach.
bool MapPanel::addRegion(const Shape& shape) {
    const maps::Sheet& sheet = m_view->sheet();
    const auto footprint = maps::Footprint::of(toMap(shape, sheet.space));
    doc::Region region{.id = "region", .shape = shape};
    if (footprint && footprint->area > 0) {
        region.blendDistance = roundStep(sheet.units(std::sqrt(footprint->area)) / 14);
    }
    for (const auto& other : workspace().document().regions) {
        region.priority = std::max(region.priority, other->priority + 1);
    }
    return addDrawn(tr("Draw a region"), region);
}

bool MapPanel::addWater(WaterKind kind, const std::vector<Vec2>& points) {
    return addDrawn(tr("Draw water"), startingWater(workspace(), kind, points));
}

bool MapPanel::addDrawn(const QString& label, const doc::ItemContent& content) {
    doc::Item item;
    const auto insert = [&](doc::Document& document) {
        // There is one ocean, and a new coastline replaces its own.
        const auto* body = std::get_if<doc::WaterBody>(&content);
        auto& bodies = document.water.bodies;
        const auto ocean = std::ranges::find(bodies, WaterKind::Ocean, &doc::WaterBody::kind);
        if (body && body->kind == WaterKind::Ocean && ocean != bodies.end()) {
            ocean->outline = body->outline;
            item = {doc::ItemKind::Water, ocean->id};
        } else {
            item = doc::insertItem(document, content);
        }
    };
    if (!tryEdit(workspace(), label, insert)) {
        return false;
    }
    workspace().select(selectionOf(item));
    m_select->trigger();
    return true;
}

void MapPanel::choosePicture() {
    const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.");
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Map picture"), QFileInfo(workspace().path()).path(),
                                     tr("Pictures (%1)").arg(patterns));
    if (!file.isEmpty()) {
        usePicture(file);
    }
}

void MapPanel::usePicture(const QString& file) {
    const bool first = !workspace().document().preview.map;
    m_view->picture().choose(file);
    if (first) {
        m_pictureActions.front()->trigger();
    }
}

void MapPanel::showPictureFailure(const QString& reason) {
    if (reason.isEmpty()) {
        m_banners->dismiss("mapPictureFailure");
    } else {
        m_banners->post("mapPictureFailure", "warning", reason,
                        {{tr("Try again"), [this] { m_view->picture().reload(); }},
                         {tr("Choose another"), [this] { choosePicture(); }}});
    }
}

void MapPanel::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPicture(*event->mimeData()).isEmpty());
}

void MapPanel::dropEvent(QDropEvent* event) {
    usePicture(droppedPicture(*event->mimeData()));
    event->acceptProposedAction();
}

} // namespace almanac::editor
