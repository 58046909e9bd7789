#include "editor_ui/files/project_files.h"

#include "authoring/pictures/painted.h"
#include "editor_ui/files/modal_job.h"
#include "editor_ui/widgets/texts.h"
#include "plugins/host/files.h"
#include "plugins/host/project_file.h"
#include "plugins/host/replace.h"

#include <QApplication>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QUndoStack>

namespace almanac::editor {

namespace {

constexpr auto recentFilesKey = "recentFiles";

void rememberFile(const QString& path) {
    constexpr qsizetype mostKept = 10;
    QStringList recent = ProjectFiles::recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentFilesKey, recent.mid(0, mostKept));
}

/// Files are named from the project's folder, wherever that moves.
void rebaseFiles(doc::Document& document, const QDir& from, const QDir& to) {
    doc::Preview& preview = document.preview;
    doc::Globe& globe = preview.globe;
    std::vector<std::string*> files{&preview.level,  preview.map ? &preview.map->file : nullptr,
                                    &globe.dayMap,   &globe.nightMap,
                                    &globe.waterMap, &globe.cloudMap};
    for (doc::Shared<doc::Region>& region : document.regions) {
        // Saving writes a painted picture beside the project, wherever that is.
        if (const auto* mask = std::get_if<Mask>(&region->shape); mask && !doc::isPainted(*mask)) {
            files.push_back(&std::get<Mask>(region.edit().shape).file);
        }
    }
    for (doc::ExportOutput& output : document.exports.outputs) {
        files.push_back(&output.path);
    }
    files.push_back(preview.terrain ? &preview.terrain->file : nullptr);
    for (std::string* file : files) {
        if (file && !file->empty()) {
            *file = to.relativeFilePath(from.absoluteFilePath(QString::fromStdString(*file)))
                        .toStdString();
        }
    }
}

} // namespace

void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget(); focused && focused->inherits("QLineEdit")) {
        focused->clearFocus();
    }
}

ProjectFiles::ProjectFiles(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window) {
    connect(&workspace, &Workspace::opened, this, &ProjectFiles::acceptFile);
    connect(&workspace, &Workspace::saved, this, &ProjectFiles::acceptFile);
    acceptFile();
}

void ProjectFiles::acceptFile() { m_accepted = FileStamp(m_workspace.path()); }

bool ProjectFiles::mayReplace() const {
    if (!QFileInfo::exists(m_workspace.path()) || FileStamp(m_workspace.path()) == m_accepted) {
        return true;
    }
    QMessageBox question(
        QMessageBox::NoIcon, QApplication::applicationDisplayName(),
        tr("%1 was changed outside. Replace those changes with yours?").arg(title()),
        QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.buttonRole(question.clickedButton()) == QMessageBox::DestructiveRole;
}

QStringList ProjectFiles::recentFiles() { return QSettings().value(recentFilesKey).toStringList(); }

QString ProjectFiles::title() const {
    if (!m_workspace.path().isEmpty()) {
        return QFileInfo(m_workspace.path()).fileName();
    }
    const std::string& name = m_workspace.document().name;
    return name.empty() ? tr("Untitled") : QString::fromStdString(name);
}

bool ProjectFiles::report(const QString& headline, const Problems& problems) const {
    constexpr std::size_t mostShown = 4;
    if (problems.empty()) {
        return true;
    }
    const Problems first(problems.begin(), problems.begin() + std::min(problems.size(), mostShown));
    QMessageBox box(QMessageBox::NoIcon, QApplication::applicationDisplayName(),
                    headline + "\n\n" + problemLines(first), QMessageBox::Ok, m_window);
    box.setTextFormat(Qt::PlainText);
    if (problems.size() > mostShown) {
        box.setDetailedText(problemLines(problems));
    }
    box.exec();
    return false;
}

bool ProjectFiles::mayLeave() {
    finishTyping();
    m_workspace.endDrag();
    if (m_workspace.undoStack().isClean()) {
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, QApplication::applicationDisplayName(),
                         tr("Save the changes to %1?").arg(title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::startFrom(doc::Document document) {
    if (!mayLeave()) {
        return false;
    }
    m_workspace.open(std::move(document), {});
    return true;
}

bool ProjectFiles::open(const QString& path) { return mayLeave() && load(path); }

bool ProjectFiles::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open"), startFolder(),
                                                      tr("Almanac projects") + " (*.almanac)");
    return !path.isEmpty() && open(path);
}

bool ProjectFiles::load(const QString& path) {
    const QFileInfo file(path);
    auto loaded = modalResult(m_window, tr("Opening %1…").arg(file.fileName()), Cancel::Allowed,
                              [path] { return host::loadProject(path); });
    if (!loaded) {
        return false;
    }
    if (!*loaded) {
        return report(tr("%1 could not be opened.").arg(path), loaded->problems());
    }
    m_workspace.open(std::move(**loaded), file.absoluteFilePath());
    rememberFile(file.absoluteFilePath());
    return true;
}

QString ProjectFiles::startFolder() const {
    const QString known =
        m_workspace.path().isEmpty() ? recentFiles().value(0) : m_workspace.path();
    if (!known.isEmpty()) {
        return QFileInfo(known).path();
    }
    // A double click starts the program in its own folder, or in that of the download's link to
    // it. Neither is a place for a project.
    const QFileInfo program(QApplication::applicationFilePath());
    return QFileInfo(program.fileName()).canonicalFilePath() == program.canonicalFilePath()
               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
               : QDir::currentPath();
}

QString ProjectFiles::askForTarget(QWidget* asker, const QString& caption, const QString& kind,
                                   const QString& suffix, QFileDialog::Options options) const {
    QString stem =
        m_workspace.path().isEmpty() ? title() : QFileInfo(m_workspace.path()).completeBaseName();
    stem.replace(QRegularExpression(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption),
                 "_");
    QFileDialog dialog(asker, caption, startFolder(),
                       QStringLiteral("%1 (*.%2)").arg(kind, suffix));
    dialog.setOptions(options);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(stem + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool ProjectFiles::save() {
    finishTyping();
    return m_workspace.path().isEmpty() ? saveAs() : mayReplace() && saveTo(m_workspace.path());
}

bool ProjectFiles::saveAs() {
    finishTyping();
    const QString path = askForTarget(m_window, tr("Save as"), tr("Almanac projects"), "almanac");
    return !path.isEmpty() &&
           report(tr("%1 could not be saved.").arg(path),
                  host::refusalOfName(path, {"almanac", "json"})) &&
           saveTo(path);
}

bool ProjectFiles::saveTo(const QString& path) {
    m_workspace.endDrag();
    doc::Document document = m_workspace.document();
    if (path != m_workspace.path()) {
        rebaseFiles(document, QFileInfo(m_workspace.path()).dir(), QFileInfo(path).dir());
    }
    const auto problems = modalResult(m_window, tr("Saving…"), Cancel::Refused, [document, path] {
        return host::saveProject(document, path);
    });
    if (!report(tr("%1 could not be saved.").arg(path), *problems)) {
        return false;
    }
    m_workspace.edit(tr("Save as"), [&](doc::Document& current) { current = document; });
    m_workspace.markSaved(path);
    rememberFile(path);
    emit m_workspace.message(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    return true;
}

} // namespace almanac::editor
