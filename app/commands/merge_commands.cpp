#include "app/commands/commands.h"
#include "app/commands/options.h"
#include "authoring/json/review_json.h"
#include "authoring/report/pages.h"
#include "authoring/validate/validate.h"
#include "plugins/host/project_file.h"

#include <QDir>
#include <QFileInfo>

namespace almanac::app {

namespace {

struct DiffOptions {
    QString before;
    QString after;
    int years = doc::comparedYears;
    bool json = false;
};

doc::Document validProject(const QString& file) {
    doc::Document document = need(host::loadProject(file), file);
    need(doc::validate(document), file);
    return document;
}

void runDiff(const DiffOptions& options) {
    const doc::Document before = validProject(options.before);
    const doc::ProjectDiff comparison =
        need(doc::compareProjects(before, validProject(options.after), options.years), {});
    print(options.json ? doc::comparisonJson(comparison)
                       : doc::pageText(doc::comparisonPage(comparison)));
}

struct MergeOptions {
    QString base;
    QString ours;
    QString theirs;
    QString output;
    QString name;
    std::optional<doc::Prefer> prefer;
    bool json = false;
};

/// Beside the project, under a name that nothing has.
QString freeConflictsPath(const QString& project) {
    const QFileInfo file(project);
    const QString stem = file.dir().filePath(file.completeBaseName()) + ".conflicts";
    QString path = stem + ".almanac";
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + QString::number(number) + ".almanac";
    }
    return QDir::cleanPath(path);
}

void runMerge(const MergeOptions& options) {
    const QString output = options.output.isEmpty() ? options.ours : options.output;
    const QString name = options.name.isEmpty() ? output : options.name;
    const auto load = [&](const QString& file, const char* side) {
        return need(host::loadProject(file), options.name.isEmpty() ? file : name + side);
    };
    // Git gives an empty base for a file that both sides added.
    const bool noBase = QFileInfo(options.base).isFile() && QFileInfo(options.base).size() == 0;
    const doc::Document base = noBase ? doc::Document{} : load(options.base, " (base)");
    const doc::Document ours = load(options.ours, " (ours)");
    const doc::Document theirs = load(options.theirs, " (theirs)");
    doc::Merged merged =
        need(doc::mergeProjects(base, ours, theirs, options.prefer.value_or(doc::Prefer::Neither)),
             name);
    if (!merged.conflicts.empty() && !options.prefer) {
        const QString path = freeConflictsPath(name);
        const doc::Merged other =
            need(doc::mergeProjects(base, ours, theirs, doc::Prefer::Theirs), name);
        if (other.document != merged.document) {
            need(host::saveProject(other.document, path), path);
            merged.conflicts.back().remedy +=
                " The same merge, with their side of each conflict, is in " + path.toStdString() +
                ".";
        }
    }
    need(host::saveProject(merged.document, output), output);
    Problems problems = std::move(merged.conflicts);
    for (Problem& conflict : problems) {
        conflict.severity = options.prefer ? Severity::Warning : Severity::Error;
    }
    problems.insert(problems.end(), merged.doubts.begin(), merged.doubts.end());
    if (options.json) {
        print(doc::conflictsJson(problems));
    }
    conclude(problems, name);
}

} // namespace

void addDiffCommand(CLI::App& program) {
    addCommand(program, "diff", "Say how two projects differ in behaviour", runDiff,
               [](CLI::App& command, DiffOptions& options) {
                   addPath(command, "BEFORE", options.before, "A project")->required();
                   addPath(command, "AFTER", options.after, "Another version of it")->required();
                   addCount(command, "--years", options.years, doc::mostReportYears,
                            "How many to simulate");
                   addJson(command, options.json);
               });
}

void addMergeCommand(CLI::App& program) {
    addCommand(program, "merge", "Join two people's changes to a project; also git's merge driver",
               runMerge, [](CLI::App& command, MergeOptions& options) {
                   addPath(command, "BASE", options.base, "What both started from")->required();
                   addPath(command, "OURS", options.ours, "One version, which the result replaces")
                       ->required();
                   addPath(command, "THEIRS", options.theirs, "The other")->required();
                   addPath(command, "-o,--output", options.output, "Write the result here instead");
                   addPath(command, "--name", options.name, "The project's real path: git's %P");
                   addChoice(command, "--prefer", options.prefer,
                             {{"ours", doc::Prefer::Ours}, {"theirs", doc::Prefer::Theirs}},
                             "Settle every conflict for this side");
                   addJson(command, options.json);
               });
}

} // namespace almanac::app
