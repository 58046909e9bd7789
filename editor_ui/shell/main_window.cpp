#include "editor_ui/shell/main_window.h"

#include "editor_ui/files/autosave.h"
#include "editor_ui/files/outside_changes.h"
#include "editor_ui/files/project_files.h"
#include "editor_ui/import/heightmap_drops.h"
#include "editor_ui/import/import_dialog.h"
#include "editor_ui/link/link_panel.h"
#include "editor_ui/link/tape_bar.h"
#include "editor_ui/shell/climate_tools.h"
#include "editor_ui/shell/docks.h"
#include "editor_ui/shell/layouts.h"
#include "editor_ui/shell/menus.h"
#include "editor_ui/shell/status_bar.h"
#include "editor_ui/start/start_page.h"
#include "editor_ui/view/viewport_area.h"
#include "editor_ui/widgets/banners.h"
#include "editor_ui/widgets/texts.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QUndoStack>
#include <QVBoxLayout>

namespace almanac::editor {

namespace {

bool isProject(const QString& file) { return file.endsWith(".almanac", Qt::CaseInsensitive); }

/// A project, or what can be imported.
QString droppedFile(const QDropEvent& event, const host::PluginRegistry& plugins) {
    const QString file = event.mimeData()->urls().value(0).toLocalFile();
    const auto reads = [&](const plugin::records::Reader& importer) {
        return importer.suffixes.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
    };
    return isProject(file) || std::ranges::any_of(plugins.importers(), reads) ? file : QString();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, QSize firstSize)
    : m_workspace(workspace), m_banners(new Banners), m_files(new ProjectFiles(workspace, this)),
      m_docks(new Docks(workspace, *this)),
      m_autosave(std::make_unique<Autosave>(workspace, *m_files, *m_banners)),
      m_outsideChanges(std::make_unique<OutsideChanges>(workspace, *m_files, *m_banners)) {
    setWindowIcon(QIcon(QStringLiteral(":/editor_ui/theme/icons/almanac.svg")));
    setAcceptDrops(true);
    takeHeightmapDrops(*this, workspace);
    setCentralWidget(new QWidget(this));
    auto* view = new ViewportArea(workspace, *m_banners, centralWidget());
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banners);
    column->addWidget(view, 1);
    view->setFocus();

    auto* status = new StatusBar(workspace);
    setStatusBar(status);
    connect(status, &StatusBar::panelWanted, m_docks, &Docks::bringForward);
    QAbstractButton* linked = findChild<LinkPanel*>()->makeIndicator();
    status->insertPermanentWidget(0, linked);
    connect(linked, &QAbstractButton::clicked, this, [this] { m_docks->bringForward("link"); });
    addClimateTools(*m_files, *m_docks);
    m_layouts = new Layouts(*this, *m_docks, firstSize);
    addMenus(*this, workspace, *m_files, *m_docks, *m_layouts, *view);

    const auto leaveSample = [this] { m_banners->dismiss("welcome"); };
    connect(&workspace, &Workspace::opened, this, leaveSample);
    connect(&workspace, &Workspace::saved, this, leaveSample);
    connect(&workspace, &Workspace::documentChanged, this, &MainWindow::updateTitle);
    connect(&workspace, &Workspace::saved, this, &MainWindow::updateTitle);
    connect(&workspace.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    updateTitle();
}

MainWindow::~MainWindow() = default;

void MainWindow::welcome(const QString& fileOrEmpty) {
    m_autosave->offerRecoveries();
    if (!m_files->plugins().skipped().empty()) {
        m_banners->post("plugins", "warning", problemLines(m_files->plugins().skipped()));
    }
    if (!fileOrEmpty.isEmpty() && m_files->open(fileOrEmpty)) {
        return;
    }
    std::vector<Banners::Answer> answers;
    if (const QString last = ProjectFiles::recentFiles().value(0); QFileInfo::exists(last)) {
        const QString name =
            fontMetrics().elidedText(QFileInfo(last).completeBaseName(), Qt::ElideMiddle, 160);
        answers.push_back(
            {tr("Go on with %1").arg(plainItem(name)), [this, last] { m_files->open(last); }});
    }
    answers.push_back(
        {tr("Templates and recent files…"), [this] { StartPage(*m_files, this).exec(); }});
    m_banners->post("welcome", "home", tr("This is the sample world. Press Space to play it."),
                    answers);
}

void MainWindow::updateTitle() {
    // Qt reads a doubled placeholder as text.
    setWindowTitle(m_files->title().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(!m_workspace.undoStack().isClean());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(findChild<TapeBar*>()->mayDropRecording() && m_files->mayLeave());
    if (event->isAccepted()) {
        m_layouts->save();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event, m_files->plugins()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Afterwards, so that a question does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this,
        [this, file = droppedFile(*event, m_files->plugins())] {
            isProject(file) ? m_files->open(file) : importFrom(*m_files, file);
        },
        Qt::QueuedConnection);
}

} // namespace almanac::editor
