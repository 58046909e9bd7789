#include "editor_ui/shell/docks.h"

#include "editor_ui/chances/chances_panel.h"
#include "editor_ui/curves/curve_panel.h"
#include "editor_ui/inspector/inspector_panel.h"
#include "editor_ui/outliner/outliner_panel.h"
#include "editor_ui/probe/probe_panel.h"
#include "editor_ui/problems/problems_panel.h"

#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace almanac::editor {

namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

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
    add("map", tr("Map"), new QWidget);
    add("timeline", tr("Timeline"), new QWidget);
    dock("timeline")->setFeatures(QDockWidget::NoDockWidgetFeatures);

    connect(&workspace, &Workspace::curveEditorWanted, this, [this] { bringForward("curves"); });
    connect(&workspace, &Workspace::placeWanted, this, [this] { bringForward("inspector"); });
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
    for (const auto signal : {&QDockWidget::visibilityChanged, &QDockWidget::topLevelChanged}) {
        connect(added, signal, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    }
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
    dock(name)->show();
    dock(name)->raise();
}

void Docks::reset() {
    for (QDockWidget* each : m_docks) {
        each->setFloating(false);
        m_window.removeDockWidget(each);
    }
    m_window.addDockWidget(Qt::LeftDockWidgetArea, dock("outliner"));
    m_window.addDockWidget(Qt::RightDockWidgetArea, dock("inspector"));
    m_window.addDockWidget(Qt::BottomDockWidgetArea, dock("curves"));
    m_window.splitDockWidget(dock("curves"), dock("timeline"), Qt::Horizontal);
    m_window.tabifyDockWidget(dock("outliner"), dock("probe"));
    m_window.tabifyDockWidget(dock("outliner"), dock("problems"));
    m_window.tabifyDockWidget(dock("curves"), dock("chances"));
    m_window.tabifyDockWidget(dock("curves"), dock("map"));
    for (QDockWidget* each : m_docks) {
        each->show();
    }
    bringForward("outliner");
    bringForward("curves");
    updateTitleBars();

    const QSize size = m_window.size();
    m_window.resizeDocks({dock("outliner"), dock("inspector")}, {250, 320}, Qt::Horizontal);
    m_window.resizeDocks({dock("curves"), dock("timeline")}, {size.width() / 2, size.width() / 2},
                         Qt::Horizontal);
    m_window.resizeDocks({dock("curves")}, {size.height() * 36 / 100}, Qt::Vertical);
}

void Docks::restore() {
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        m_window.resize(m_window.screen()->availableSize());
        m_window.setWindowState(Qt::WindowMaximized);
    }
    reset();
    m_window.restoreState(settings.value(layoutKey).toByteArray());
    dock("timeline")->show();
}

void Docks::save() const {
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(layoutKey, m_window.saveState());
}

} // namespace almanac::editor
