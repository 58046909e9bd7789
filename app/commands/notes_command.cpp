#include "app/commands/notes_command.h"

#include "app/commands/commands.h"
#include "authoring/notes/imported_notes.h"
#include "authoring/text/text.h"
#include "plugins/host/notes_files.h"
#include "plugins/host/project_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace almanac::app {

namespace {

struct NotesOptions {
    QString file;
    OutputFile output;
    std::vector<std::string> imports;
    std::vector<std::string> resolve;
    std::vector<std::string> reopen;
    bool json = false;
};

void addNotesOf(doc::NotesImport& all, const QString& file) {
    all.warnings.clear();
    need(all.add(need(host::loadNotes(file), file)), file);
    report(all.warnings, file);
}

void markNotes(doc::Document& document, const std::vector<std::string>& ids, bool resolved) {
    for (const std::string& id : ids) {
        doc::Marker* marker = doc::findNote(document, id);
        if (marker == nullptr) {
            misuse(resolved ? "--resolve" : "--reopen",
                   "There is no note %1."_msg(doc::inQuotes(id)),
                   "Without options, this command lists the notes with their ids."_msg);
        }
        marker->review->resolved = resolved;
    }
}

/// A terminal must not be given a stranger's control characters.
std::string notesText(const doc::Document& document) {
    constexpr std::size_t whole = 4096;
    std::string text;
    for (const doc::Marker& marker : document.preview.markers) {
        if (!marker.review) {
            continue;
        }
        const doc::ReviewNote& review = *marker.review;
        text += excerpt(review.id) + (review.resolved ? "  resolved  " : "  open      ") +
                excerpt(marker.time) + (review.author.empty() ? "" : "  ") +
                excerpt(review.author, whole) + '\n';
        for (const QString& line : QString::fromStdString(marker.note).split('\n')) {
            text += "    " + excerpt(line.toStdString(), whole) + '\n';
        }
    }
    return text;
}

std::string notesJson(const doc::Document& document) {
    QJsonArray notes;
    for (const doc::Marker& marker : document.preview.markers) {
        if (const auto& review = marker.review) {
            notes.append(QJsonObject{
                {"id", QString::fromStdString(review->id)},
                {"author", QString::fromStdString(review->author)},
                {"text", QString::fromStdString(marker.note)},
                {"time", QString::fromStdString(marker.time)},
                {"place", QJsonArray{review->place.x, review->place.y, review->place.z}},
                {"resolved", review->resolved}});
        }
    }
    return QJsonDocument(QJsonObject{{"notes", notes}}).toJson().toStdString();
}

void runNotes(const NotesOptions& options) {
    const doc::Document before = need(host::loadProject(options.file), options.file);
    doc::NotesImport all{before};
    for (const std::string& file : options.imports) {
        addNotesOf(all, QString::fromStdString(file));
    }
    markNotes(all.document, options.resolve, true);
    markNotes(all.document, options.reopen, false);
    if (!options.output.path.isEmpty()) {
        options.output.write(all.document, options.file);
    } else if (all.document != before) {
        need(host::saveProject(all.document, options.file), options.file);
    }
    if (options.json) {
        print(notesJson(all.document));
    } else {
        print(options.imports.empty() ? notesText(all.document) : all.summary().text() + '\n');
    }
}

} // namespace

void importNotesInto(const QString& project, const QString& notes, const OutputFile& output) {
    if (project.isEmpty()) {
        misuse("--into", "Notes need a project to go into."_msg, "Name it with --into."_msg);
    }
    runNotes({project, output, {notes.toStdString()}});
}

void addNotesCommand(CLI::App& program) {
    addCommand(
        program, "notes", "List, import and resolve reviewers' notes", runNotes,
        [](CLI::App& command, NotesOptions& options) {
            const auto addList = [&](const char* name, const char* form,
                                     std::vector<std::string>& list, const char* help) {
                command.add_option(name, list, help)->type_name(form)->allow_extra_args(false);
            };
            addPath(command, "FILE", options.file, "A project")->required();
            addList("--import", "NOTES", options.imports,
                    "A file that a reviewer saved from the page; may be repeated");
            addList("--resolve", "ID", options.resolve, "Marks a note as dealt with");
            addList("--reopen", "ID", options.reopen, "Opens it again");
            options.output.declare(command, "The project to write (default: FILE itself)");
            addJson(command, options.json);
        });
}

} // namespace almanac::app
