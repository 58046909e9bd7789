#include "editor_ui/import/import_dialog.h"

#include "editor_ui/files/project_files.h"
#include "editor_ui/import/column_table.h"
#include "editor_ui/import/comparison_view.h"
#include "editor_ui/import/question_form.h"
#include "editor_ui/notes/note_commands.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/commands.h"
#include "editor_ui/widgets/labels.h"
#include "editor_ui/widgets/texts.h"
#include "plugins/host/files.h"
#include "plugins/host/import_run.h"
#include "plugins/host/notes_files.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QUndoStack>

namespace almanac::editor {

namespace {

constexpr double importedRadiusMetres = 500;

QPushButton* plainButton(const QString& text, const QString& iconName = {}) {
    auto* button = new QPushButton(iconName.isEmpty() ? QIcon() : icon(iconName), text);
    button->setAutoDefault(false);
    return button;
}

Result<host::Imported> readAndImport(const host::PluginRegistry& plugins, const QString& path,
                                     host::ImportRequest request, const Job::Progress& progress) {
    request.progress = progress;
    if (!path.isEmpty()) {
        Result<QByteArray> bytes = host::readFile(path);
        if (!bytes) {
            return bytes.problems();
        }
        request.bytes = std::move(*bytes);
    }
    return host::runImport(plugins, request);
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, ProjectFiles& files, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_files(files), m_source(paragraph({}, "heading")),
      m_summary(paragraph({}, "dim")), m_target(new QComboBox), m_questions(new QuestionForm),
      m_notes(new QVBoxLayout), m_comparison(new ComparisonView(workspace.preferences())),
      m_columns(new ColumnTable), m_progress(new QProgressBar), m_stop(plainButton(tr("Stop"))),
      m_import(new QPushButton(tr("Import"))) {
    setWindowTitle(tr("Import"));
    setAcceptDrops(true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 18, 20, 16);
    grid->setSpacing(16);
    grid->addLayout(makeSourceColumn(), 0, 0);
    auto* results = new QVBoxLayout;
    results->setSpacing(10);
    results->addWidget(m_columns);
    results->addWidget(m_comparison, 1);
    grid->addLayout(results, 0, 1);
    grid->addLayout(makeButtons(), 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    resize(1280, 680);

    connect(&m_job, &Job::progressed, m_progress, &QProgressBar::setValue);
    connect(m_questions, &QuestionForm::answered, this, &ImportDialog::restart);
    connect(m_questions, &QuestionForm::columnNamed, m_columns, &ColumnTable::choose);
    connect(m_columns, &ColumnTable::chosen, this, &ImportDialog::restart);
    connect(m_target, &QComboBox::currentIndexChanged, this,
            [this] { take(m_path, m_request.bytes); });
    // The project may be reloaded from its file meanwhile.
    connect(&workspace, &Workspace::documentChanged, this, &ImportDialog::restart);
    restart();
}

QLayout* ImportDialog::makeSourceColumn() {
    QPushButton* choose = plainButton(tr("Choose a file…"), "open");
    QPushButton* paste = plainButton(tr("Paste a table"), "paste");
    connect(choose, &QPushButton::clicked, this, &ImportDialog::chooseFile);
    const QAction* pasting =
        addCommand(this, {"pasteTable", paste->text(), {}, {QKeySequence::Paste}},
                   [this] { take({}, QGuiApplication::clipboard()->text().toUtf8()); });
    connect(paste, &QPushButton::clicked, pasting, &QAction::trigger);
    auto* sources = new QHBoxLayout;
    sources->addWidget(choose);
    sources->addWidget(paste);

    m_target->setObjectName("target");
    m_target->addItems({tr("Start a new project"), tr("Add to the open project, on top")});
    if (m_workspace.selection().kind == Selection::Kind::Region) {
        const QString region = QString::fromStdString(m_workspace.selection().id);
        m_target->addItem(tr("Give its climate to %1").arg(region), region);
    }
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_target->setEnabled(m_workspace.errors().empty());
    const bool isAtWork = !m_workspace.path().isEmpty() || !m_workspace.undoStack().isClean();
    const bool isStarting = QApplication::activeModalWidget() != nullptr;
    m_target->setCurrentIndex(m_target->isEnabled() && isAtWork && !isStarting ? 1 : 0);
    m_summary->setObjectName("summary");
    m_notes->setSpacing(10);
    auto* sheet = new QWidget;
    auto* rows = new QVBoxLayout(sheet);
    rows->setContentsMargins(0, 4, 6, 0);
    rows->setSpacing(10);
    rows->addWidget(m_source);
    rows->addWidget(m_summary);
    rows->addWidget(m_questions);
    rows->addLayout(m_notes);
    rows->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedWidth(340);
    scroll->setWidget(sheet);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addLayout(sources);
    column->addWidget(m_target);
    column->addWidget(scroll, 1);
    return column;
}

QLayout* ImportDialog::makeButtons() {
    QPushButton* cancel = plainButton(tr("Cancel"));
    m_import->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_import, &QPushButton::clicked, this, &ImportDialog::accept);
    connect(m_stop, &QPushButton::clicked, this, &ImportDialog::stop);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_progress, 8);
    row->addWidget(m_stop);
    row->addStretch(1);
    row->addWidget(cancel);
    row->addWidget(m_import);
    return row;
}

void ImportDialog::chooseFile() {
    QStringList all;
    QStringList filters;
    for (const plugin::records::Reader& importer : m_files.plugins().importers()) {
        const QStringList patterns =
            QStringList(importer.suffixes).replaceInStrings(QRegularExpression("^"), "*.");
        all << patterns;
        filters << importer.title + " (" + patterns.join(' ') + ')';
    }
    all.removeDuplicates();
    filters.prepend(tr("All that can be imported") + " (" + all.join(' ') + ')');
    filters << tr("All files") + " (*)";
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Import"), m_path, filters.join(";;"));
    if (!path.isEmpty()) {
        importFile(path);
    }
}

void ImportDialog::importFile(const QString& path) { take(path, {}); }

void ImportDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void ImportDialog::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    take(path, path.isEmpty() ? event->mimeData()->text().toUtf8() : QByteArray());
}

void ImportDialog::aimAtSelection() {
    if (m_target->isEnabled()) {
        m_target->setCurrentIndex(m_target->count() - 1);
    }
}

void ImportDialog::take(const QString& path, const QByteArray& pasted) {
    // What was answered of the same file still holds.
    if (path != m_path || pasted != m_request.bytes) {
        m_questions->forget();
        m_columns->forget();
    }
    m_path = path;
    m_request.bytes = pasted;
    m_request.name = host::importName(path);
    m_source->setText(path.isEmpty() ? tr("From the clipboard") : QFileInfo(path).fileName());
    restart();
}

void ImportDialog::restart() {
    stop();
    m_imported = {};
    m_import->setEnabled(false);
    listProblems({});
    if (m_path.isEmpty() && m_request.bytes.isEmpty()) {
        m_source->setText(tr("Start from a real place"));
        m_summary->setText(
            tr("Almanac fits a small climate, which you can edit, to any of these:\n\n"
               "An EnergyPlus weather file (.epw).\n\n"
               "A table of days from NOAA, Open-Meteo or Meteostat, or any other with dates and "
               "temperatures or rain.\n\n"
               "Twelve months of normals, copied from an encyclopedia's page."));
        m_comparison->advise(tr("Choose a file, drop one here, or paste a table."));
        return;
    }
    host::ImportRequest request = m_request;
    request.answers = m_questions->answers();
    request.columns = m_columns->choices();
    if (m_target->currentIndex() > 0 && m_workspace.errors().empty()) {
        request.project = m_workspace.document();
        request.shape =
            toEngine(Sphere{m_workspace.probe(), importedRadiusMetres}, request.project->space);
        // A reload may have taken the region away, and then a new one is made.
        const std::string region = m_target->currentData().toString().toStdString();
        request.region = doc::findRegion(*request.project, region) != nullptr ? region : "";
    }
    m_comparison->advise(tr("Reading and fitting…"));
    m_summary->clear();
    setBusy(true);
    m_job.start(
        [plugins = m_files.plugins(), path = m_path, request](const Job::Progress& progress) {
            return readAndImport(plugins, path, request, progress);
        },
        [this](const Result<host::Imported>& result) { present(result); });
}

void ImportDialog::stop() {
    m_job.cancel();
    setBusy(false);
    m_comparison->advise(tr("Stopped. Nothing was imported."));
}

void ImportDialog::setBusy(bool busy) {
    m_progress->setValue(0);
    m_progress->setVisible(busy);
    m_stop->setVisible(busy);
}

void ImportDialog::present(const Result<host::Imported>& result) {
    setBusy(false);
    if (!result) {
        m_comparison->advise(tr("This cannot be imported as it is."));
        listProblems(result.problems());
        return;
    }
    m_imported = *result;
    QString summary = m_imported.summary;
    for (const plugin::Question& question : m_imported.questions) {
        summary.remove(question.cause); // It stands above its field.
    }
    m_summary->setText(summary.trimmed());
    m_columns->present(m_imported.columns, m_imported.meanings);
    m_questions->ask(m_imported);
    listProblems(m_imported.notes);
    m_import->setEnabled(m_imported.document.has_value());
    if (m_imported.comparison) {
        m_comparison->compare(*m_imported.comparison);
    } else if (m_imported.document) {
        constexpr std::size_t mostNamed = 30;
        QStringList names;
        for (const std::string& id :
             std::span(m_imported.regions).first(std::min(m_imported.regions.size(), mostNamed))) {
            names << QString::fromStdString(id);
        }
        m_comparison->advise(tr("Regions: %1").arg(names.join(", ")) +
                             (m_imported.regions.size() > mostNamed ? "…" : ""));
    } else if (std::ranges::count(m_imported.notes, Severity::Error, &Problem::severity) > 0) {
        m_comparison->advise(tr("This cannot be imported as it is."));
    } else if (std::ranges::any_of(m_imported.columns, &plugin::records::ColumnReading::wanted)) {
        m_comparison->advise(tr("Say what the marked columns above hold."));
    } else {
        m_comparison->advise(tr("Answer the questions on the left."));
    }
}

void ImportDialog::listProblems(const Problems& problems) {
    while (const std::unique_ptr<QLayoutItem> item{m_notes->takeAt(0)}) {
        delete item->widget();
    }
    for (const Problem& problem : problems) {
        const bool error = problem.severity == Severity::Error;
        auto* mark = new QLabel;
        mark->setPixmap(error ? icon("error", colors::error).pixmap(16)
                              : icon("warning", colors::warning).pixmap(16));
        const QString place =
            problem.place.empty() ? "" : QString::fromStdString(problem.place.text()) + ": ";
        QLabel* text = paragraph(place + problemText(problem), "");
        text->setObjectName("note");
        auto* note = new QWidget;
        auto* row = new QHBoxLayout(note);
        row->setContentsMargins({});
        row->addWidget(mark, 0, Qt::AlignTop);
        row->addWidget(text, 1);
        m_notes->addWidget(note);
    }
}

void ImportDialog::accept() {
    if (!m_imported.document) {
        return;
    }
    const host::Imported imported = m_imported;
    if (m_target->currentIndex() == 0) {
        if (!m_files.startFrom(*imported.document)) {
            return;
        }
    } else {
        m_workspace.edit(tr("Import"),
                         [&](doc::Document& document) { document = *imported.document; });
    }
    if (!imported.regions.empty()) {
        m_workspace.select({Selection::Kind::Region, imported.regions.front()});
    }
    QDialog::accept();
}

bool importFrom(ProjectFiles& files, const QString& path) {
    if (!path.isEmpty() && host::holdsNotes(path)) {
        Notes::importFiles(files.workspace(), files.window(), {path});
        return true;
    }
    finishTyping();
    ImportDialog dialog(files.workspace(), files, files.window());
    if (!path.isEmpty()) {
        dialog.importFile(path);
    }
    return dialog.exec() == QDialog::Accepted;
}

} // namespace almanac::editor
