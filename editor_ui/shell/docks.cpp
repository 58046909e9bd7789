#include "editor_ui/shell/docks.h"

#include "editor_ui/chances/chances_panel.h"
#include "editor_ui/curves/curve_panel.h"
#include "editor_ui/inspector/inspector_panel.h"
#include "editor_ui/link/link_panel.h"
#include "editor_ui/map/map_panel.h"
#include "editor_ui/order/order_panel.h"
#include "editor_ui/outliner/outliner_panel.h"
#include "editor_ui/probe/probe_panel.h"
#include "editor_ui/problems/problems_panel.h"
#include "editor_ui/regions/regions_panel.h"
#include "editor_ui/review/review_panel.h"
#include "editor_ui/timeline/timeline_panel.h"

#include <QDockWidget>
#include <QVBoxLayout>

namespace almanac::editor {

namespace {

QWidget* noTitleBar() {
    auto* blank = new QWidget;
    (new QVBoxLayout(blank))->setContentsMargins({});
    return blank;
}

} // namespace

Docks::Docks(Workspace& workspace, QMainWindow& window)
    : QObject(&window), m_window(window), m_outliner(new OutlinerPanel(workspace)) {
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    add("outliner", tr("Outliner"), m_outliner);
    add("problems", tr("Problems"), new ProblemsPanel(workspace));
    add("inspector", tr("Inspector"), new InspectorPanel(workspace));
    add("probe", tr("Probe"), new ProbePanel(workspace));
    add("curves", tr("Curves"), new CurvePanel(workspace));
    add("chances", tr("Weather chances"), new ChancesPanel(workspace));
    add("map", tr("Map"), new MapPanel(workspace));
    add("review", tr("Review"), new ReviewPanel(workspace));
    add("order", tr("Weather order"), new OrderPanel(workspace));
    add("regions", tr("Regions"), new RegionsPanel(workspace));
    auto* link = new LinkPanel(workspace);
    add("link", tr("Live link"), link);
    connect(link, &LinkPanel::probeWanted, this, [this] { bringForward("probe"); });
    add("timeline", tr("Timeline"), new TimelinePanel(workspace));
    dock("timeline")->setFeatures(QDockWidget::NoDockWidgetFeatures);

    connect(&workspace, &Workspace::curveEditorWanted, this, [this] { bringForward("curves"); });
    connect(&workspace, &Workspace::notesWanted, this, [this] { bringForward("review"); });
    connect(&workspace, &Workspace::mapWanted, this, [this] { bringForward("map"); });
    connect(&workspace, &Workspace::placeWanted, this, [this](const Location& place) {
        bringForward(ReviewPanel::edits(place) ? "review" : "inspector");
    });
}

void Docks::add(const char* name, const QString& title, QWidget* panel) {
    auto* added = new QDockWidget(title, &m_window);
    added->setObjectName(name);
    added->setWidget(new QWidget);
    auto* holder = new QVBoxLayout(added->widget());
    holder->setContentsMargins({});
    holder->addWidget(panel);
    QSizePolicy policy = panel->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    panel->setSizePolicy(policy);
    // Qt leaves a dock behind a tab visible, and only moves it out of the window.
    connect(added, &QDockWidget::visibilityChanged, panel, &QWidget::setVisible);
    connect(added, &QDockWidget::visibilityChanged, this, &Docks::updateTitleBars,
            Qt::QueuedConnection);
    connect(added, &QDockWidget::topLevelChanged, this, &Docks::updateTitleBars,
            Qt::QueuedConnection);
    connect(added, &QDockWidget::dockLocationChanged, this, &Docks::updateTitleBars,
            Qt::QueuedConnection);
    m_docks << added;
}

QDockWidget* Docks::dock(const QString& name) const {
    return *std::ranges::find(m_docks, name, &QObject::objectName);
}

void Docks::updateTitleBars() {
    for (QDockWidget* each : m_docks) {
        const bool tabbed =
            std::ranges::any_of(m_window.tabifiedDockWidgets(each), &QWidget::isVisible);
        const bool bare = !each->features() || (tabbed && !each->isFloating() && !m_rearranging);
        if (QWidget* blank = each->titleBarWidget(); bare != (blank != nullptr)) {
            each->setTitleBarWidget(bare ? noTitleBar() : nullptr);
            delete blank;
        }
    }
}

void Docks::setRearranging(bool rearranging) {
    m_rearranging = rearranging;
    updateTitleBars();
}

void Docks::bringForward(const QString& name) {
    QDockWidget* wanted = dock(name);
    const bool opens =
        m_window.isVisible() && wanted->isHidden() && !wanted->isFloating() &&
        std::ranges::none_of(m_window.tabifiedDockWidgets(wanted), &QWidget::isVisible);
    wanted->show();
    wanted->raise();
    // Beside the timeline it would get no more than it can be squeezed into.
    if (opens && wanted != dock("timeline") &&
        m_window.dockWidgetArea(wanted) == Qt::BottomDockWidgetArea) {
        const int width = m_window.width() * 42 / 100;
        m_window.resizeDocks({wanted, dock("timeline")}, {width, m_window.width() - width},
                             Qt::Horizontal);
    }
}

} // namespace almanac::editor
