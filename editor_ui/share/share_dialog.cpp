#include "editor_ui/share/share_dialog.h"

#include "editor_ui/files/project_files.h"
#include "editor_ui/review/job_strip.h"
#include "editor_ui/widgets/labels.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/playhead.h"
#include "plugins/host/pictures.h"
#include "plugins/host/project_file.h"
#include "plugins/host/replace.h"
#include "plugins/host/review_shell.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHideEvent>
#include <QPushButton>
#include <QStandardItemModel>
#include <QUrl>

namespace almanac::editor {

namespace {

/// In the order of the list.
enum Before : std::uint8_t { Nothing, LastShared, LastSave, OtherFile };

using Version = share::SharedProject::Version;

Result<share::SharedProject> withTerrain(Result<doc::Document> document, const QString& path,
                                         Version version) {
    if (!document) {
        return document.problems();
    }
    host::linkTerrain(*document, path);
    if (Problems obstacles = share::obstaclesToSharing(*document); !obstacles.empty()) {
        return obstacles;
    }
    return share::SharedProject{std::move(*document), path, version};
}

} // namespace

ShareDialog::ShareDialog(ProjectFiles& files, std::function<render::CameraPose()> camera)
    : QDialog(files.window()), m_files(files), m_camera(std::move(camera)), m_before(new QComboBox),
      m_opensHere(new QCheckBox(tr("Open at the playhead, the probe and this view"))),
      m_strip(new JobStrip), m_open(new QPushButton(tr("Open the page"))) {
    setWindowTitle(tr("Share for review"));
    m_before->setObjectName("before");
    m_before->addItems({tr("Nothing"), tr("The version that was last shared"), tr("The last save"),
                        tr("Another file…")});
    m_before->setToolTip(tr("The page then shows before and after, side by side."));
    m_opensHere->setChecked(true);
    m_strip->layout()->setContentsMargins({});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_open, QDialogButtonBox::ActionRole);
    QPushButton* save = buttons->addButton(tr("Save the page…"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 14, 16, 14);
    form->setVerticalSpacing(10);
    form->addRow(paragraph(tr("This writes the world as one web page, which opens from a disk or a "
                              "mail with no server. Reviewers scrub its weather, and pin notes "
                              "that you can import."),
                           "dim"));
    form->addRow(tr("Compare with"), m_before);
    form->addRow(m_opensHere);
    form->addRow(m_strip);
    form->addRow(buttons);
    save->setDefault(true);
    setMinimumWidth(460);

    connect(buttons, &QDialogButtonBox::accepted, this, &ShareDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_before, &QComboBox::activated, this, &ShareDialog::chooseBefore);
    connect(m_open, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_page)); });
    connect(&files.workspace(), &Workspace::saved, this, &ShareDialog::offerVersions);
    connect(&files.workspace(), &Workspace::opened, this, [this] {
        hide();
        m_shared = {};
        m_before->setCurrentIndex(Nothing);
    });
}

void ShareDialog::offer() {
    if (isHidden()) {
        m_open->hide();
        m_shared.recall(m_files.workspace().path());
        offerVersions();
    }
    show();
    raise();
    activateWindow();
}

void ShareDialog::hideEvent(QHideEvent* event) {
    // Minimizing the window does not cancel.
    if (!event->spontaneous()) {
        m_strip->say({});
    }
    QDialog::hideEvent(event);
}

void ShareDialog::offerVersions() {
    const QString path = m_files.workspace().path();
    auto* choices = qobject_cast<QStandardItemModel*>(m_before->model());
    choices->item(LastShared)->setEnabled(!m_shared.empty());
    choices->item(LastSave)->setEnabled(!path.isEmpty());
}

void ShareDialog::chooseBefore(int choice) {
    if (choice == OtherFile) {
        m_otherFile = QFileDialog::getOpenFileName(this, tr("Compare with"),
                                                   QFileInfo(m_files.workspace().path()).path(),
                                                   tr("Almanac projects") + " (*.almanac)");
        m_before->setCurrentIndex(m_otherFile.isEmpty() ? Nothing : OtherFile);
    }
    m_before->setItemText(OtherFile, m_before->currentIndex() == OtherFile
                                         ? QFileInfo(m_otherFile).fileName()
                                         : tr("Another file…"));
}

std::function<Result<share::SharedProject>()> ShareDialog::beforeLoader() const {
    const QString path = m_files.workspace().path();
    switch (m_before->currentIndex()) {
    case LastShared:
        return [path, kept = m_shared.before(m_files.workspace().document())] {
            return withTerrain(kept, path, Version::LastShared);
        };
    case LastSave:
        return [path] { return withTerrain(host::loadProject(path), path, Version::LastSave); };
    case OtherFile:
        return [file = m_otherFile] {
            return withTerrain(host::loadProject(file), file, Version::File);
        };
    default:
        return {};
    }
}

void ShareDialog::start() {
    Workspace& workspace = m_files.workspace();
    if (!workspace.errors().empty()) {
        m_strip->say(tr("The project cannot be shared until its errors are put right."));
        return;
    }
    const QString path =
        m_files.askForTarget(this, tr("Share for review"), tr("Web pages"), "html");
    if (path.isEmpty()) {
        return;
    }
    if (const Problems refusal = host::refusalOfName(path, {"html", "htm"}); !refusal.empty()) {
        m_strip->say(problemLines(refusal));
        return;
    }
    share::PageRequest request{{workspace.document(), workspace.path()}};
    if (m_opensHere->isChecked()) {
        request.opening = {workspace.playhead().time(), workspace.probe(), m_camera()};
    }
    m_open->hide();
    m_strip->start(tr("Simulating every region…"),
                   [this, request, path, replaces = QFileInfo::exists(path),
                    before = beforeLoader()](const doc::Progress& progress) -> JobStrip::Finish {
                       share::PageRequest whole = request;
                       host::linkTerrain(whole.project.document, whole.project.path);
                       if (before) {
                           Result<share::SharedProject> loaded = before();
                           if (!loaded) {
                               return [this, problem = loaded.problems().front()] {
                                   m_strip->say(tr("The earlier version cannot be compared. %1")
                                                    .arg(problemLines({problem})));
                               };
                           }
                           whole.before = std::move(*loaded);
                       }
                       return [this, shared = request.project.document, path, replaces,
                               page = share::makePage(whole, progress)] {
                           finish(shared, path, replaces, page);
                       };
                   });
}

/// The designer has agreed to replace a file that was there when they chose its name.
void ShareDialog::finish(const doc::Document& shared, const QString& path, bool replaces,
                         const Result<share::SharedPage>& page) {
    const host::Target target{path, host::isReviewPage,
                              replaces ? host::Consent::Forced : host::Consent::Named};
    const Problems failure = page ? host::writeTarget(target, page->html) : page.problems();
    if (!failure.empty()) {
        m_strip->say(tr("The page was not saved. %1").arg(problemLines({failure.front()})));
        return;
    }
    m_page = path;
    m_shared.add(shared, m_files.workspace().path());
    offerVersions();
    m_open->show();
    const QString size =
        locale().formattedDataSize(page->html.size(), 1, QLocale::DataSizeSIFormat);
    const QString saved = tr("Saved %1 (%2).").arg(QFileInfo(path).fileName(), size);
    m_strip->say((saved + '\n' + problemLines(page->warnings)).trimmed());
}

} // namespace almanac::editor
