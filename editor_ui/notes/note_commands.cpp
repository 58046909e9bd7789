#include "editor_ui/notes/note_commands.h"

#include "authoring/notes/imported_notes.h"
#include "editor_ui/files/project_files.h"
#include "editor_ui/graph/text/labels.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/playhead.h"
#include "plugins/host/notes_files.h"
#include "runtime/model/limits.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>
#include <cmath>

namespace almanac::editor {

namespace {

constexpr const char* notesFolderKey = "lastNotesFolder";

void tellOfNotes(QWidget* window, const QString& headline, const Problems& problems) {
    constexpr std::size_t mostShown = 4;
    const Problems first(problems.begin(), problems.begin() + std::min(problems.size(), mostShown));
    QMessageBox box(QMessageBox::NoIcon, QApplication::applicationDisplayName(),
                    headline + "\n\n" + problemLines(first), QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    if (problems.size() > mostShown) {
        box.setDetailedText(problemLines(problems));
    }
    box.exec();
}

/// A project with errors may hold any position.
bool isOnTheMap(Vec3 point) {
    return std::ranges::all_of(std::array{point.x, point.y, point.z},
                               [](double metres) { return std::abs(metres) <= limits::metres; });
}

void showAsReviewed(Workspace& workspace, const doc::ReviewNote& review) {
    const PackPtr pack = workspace.pack();
    const Model& model = pack->model();
    HeldStory story;
    for (const ValueInfo& parameter : pack->values().parameters()) {
        if (const auto held = review.set.find(parameter.name); held != review.set.end()) {
            story.parameters[parameter.name] =
                std::clamp(held->second, parameter.min, parameter.max);
        }
    }
    workspace.holdStory(story);
    workspace.trySeed(review.seed == model.seed ? std::nullopt : review.seed);
    if (const Vec3 place = model.space.toMap(review.place); isOnTheMap(place)) {
        workspace.setProbe(place);
    }
    if (const auto& camera = review.camera;
        camera && isOnTheMap(model.space.toMap(camera->position))) {
        emit workspace.cameraWanted(model.space.toMap(camera->position), camera->heading,
                                    std::clamp(camera->pitch, -90.0, 90.0));
    }
}

} // namespace

void Notes::chooseAndImport(Workspace& workspace, QWidget* window) {
    const QString downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    const QStringList paths = QFileDialog::getOpenFileNames(
        window, tr("Import notes"), QSettings().value(notesFolderKey, downloads).toString(),
        tr("Notes from a review page") + " (*.json)");
    if (!paths.isEmpty()) {
        QSettings().setValue(notesFolderKey, QFileInfo(paths.front()).path());
        importFiles(workspace, window, paths);
    }
}

void Notes::importFiles(Workspace& workspace, QWidget* window, const QStringList& paths) {
    finishTyping();
    doc::NotesImport all{workspace.document()};
    for (const QString& path : paths) {
        const Result<doc::NotesFile> file = host::loadNotes(path);
        const Problems refusal = file ? all.add(*file) : file.problems();
        if (!refusal.empty()) {
            tellOfNotes(
                window,
                tr("%1 cannot be imported, so nothing was.").arg(QFileInfo(path).fileName()),
                refusal);
            return;
        }
    }
    workspace.edit(tr("Import notes"), [&](doc::Document& document) {
        document.preview.markers = all.document.preview.markers;
    });
    emit workspace.notesWanted();
    emit workspace.message(translated(all.summary()));
    if (!all.warnings.empty()) {
        tellOfNotes(window, translated(all.summary()), all.warnings);
    }
}

void Notes::goTo(Workspace& workspace, const doc::Marker& marker) {
    const std::optional<GameTime> time = WallClock(workspace.pack()).fromStored(marker.time);
    if (marker.review) {
        workspace.playhead().setPlaying(false);
        showAsReviewed(workspace, *marker.review);
    }
    if (time) {
        workspace.playhead().seek(*time);
    }
    emit workspace.message(textOf(marker).simplified());
}

void Notes::setResolved(Workspace& workspace, const std::string& id, bool resolved) {
    workspace.edit(resolved ? tr("Resolve note") : tr("Reopen note"), [&](doc::Document& document) {
        if (doc::Marker* marker = doc::findNote(document, id)) {
            marker->review->resolved = resolved;
        }
    });
}

QString Notes::authorOf(const doc::ReviewNote& review) {
    const QString author = QString::fromStdString(review.author).simplified();
    return author.isEmpty() ? tr("A reviewer") : author;
}

QString Notes::textOf(const doc::Marker& marker) {
    const QString note = QString::fromStdString(marker.note);
    return marker.review ? tr("%1: %2").arg(authorOf(*marker.review), note) : note;
}

} // namespace almanac::editor
