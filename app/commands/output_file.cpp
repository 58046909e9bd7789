#include "app/commands/output_file.h"

#include "plugins/host/files.h"
#include "plugins/host/project_file.h"

#include <QFileInfo>

namespace almanac::app {

CLI::Option* OutputFile::declare(CLI::App& command, const char* help) {
    CLI::Option* option = addPath(command, "-o,--output", path, help);
    command.add_flag("--force", force, "Replace whatever is there");
    return option;
}

void OutputFile::check(const QStringList& suffixes, const host::Recognizer& isEarlier) const {
    needRoom({path, isEarlier, consent()});
    checkName(suffixes);
}

void OutputFile::checkName(const QStringList& suffixes) const {
    // The refusal to replace a project offers --force, which must then do as it says.
    if (force && QFileInfo(path).isFile() && path.endsWith(".almanac")) {
        return;
    }
    if (const Problems problems = host::refusalOfName(path, suffixes); !problems.empty()) {
        misuse("-o", problems[0].cause, problems[0].remedy);
    }
}

void OutputFile::write(QByteArrayView bytes, const host::Recognizer& isEarlier) const {
    need(host::writeTarget({path, isEarlier, consent()}, bytes), path);
}

void OutputFile::checkForProject(const QString& stated) const {
    if (!host::sameFile(path, stated)) {
        check({"almanac", "json"}, {});
    }
}

void OutputFile::write(const doc::Document& document, const QString& stated) const {
    checkForProject(stated);
    need(host::saveProject(document, path), path);
}

void needRoom(const host::Target& target) {
    Problems refusal = host::refusalToReplace(target);
    for (Problem& problem : refusal) {
        problem.remedy = "%1 To replace it, add --force."_msg(problem.remedy);
    }
    need(refusal, target.path);
}

} // namespace almanac::app
