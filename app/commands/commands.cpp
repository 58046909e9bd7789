#include "app/commands/commands.h"

#include "app/commands/options.h"
#include "app/console/application.h"
#include "app/console/progress_line.h"
#include "app/console/system.h"
#include "authoring/statistics/parallel.h"
#include "authoring/text/text.h"
#include "editor_ui/film/studio_process.h"
#include "editor_ui/shell/language.h"
#include "editor_ui/shell/run_editor.h"
#include "plugins/host/files.h"

#include <QDir>
#include <QFileInfo>
#include <QThread>

#include <algorithm>
#include <sstream>

namespace almanac::app {

namespace {

void refuseUnknownCommand(const CLI::App& program, const QString& word) {
    const bool bareWord = !word.isEmpty() && !word.contains('.') && !word.contains('/') &&
                          !word.contains(QDir::separator());
    if (bareWord && !QFileInfo::exists(word)) {
        misuse("", "%1 is neither a command nor a file."_msg(doc::inQuotes(word.toStdString())),
               doc::suggestionAmong(word.toStdString(), program.get_subcommands({}),
                                    &CLI::App::get_name));
    }
}

int openEditor(const QString& file) {
    if (!file.isEmpty() && !QFileInfo::exists(file)) {
        need(host::readFile(file), file);
    }
    closeOwnConsole();
    const auto application = startWithDisplay();
    // The window keeps a core to itself.
    doc::allowExtraThreads(std::max(QThread::idealThreadCount() - 2, 0));
    return editor::runEditor(file);
}

int runStudio(const QString& language) {
    editor::prepareStudio();
    const auto application = startWithDisplay();
    const editor::Translations translations(language);
    return editor::serveStudio();
}

int parseAndRun(const std::vector<std::string>& arguments) {
    if (arguments.size() == 3 && arguments[1] == editor::studioFlag) {
        return runStudio(QString::fromStdString(arguments[2]));
    }
    CLI::App program("Author a world's climate, watch it, and export it for any game engine.\n"
                     "With no command, opens the editor on FILE or on the sample world.",
                     "almanac");
    program.set_version_flag("--version", "almanac " ALMANAC_VERSION);
    program.footer("Times are ISO 8601 (2026-10-31T18:00): the site's wall clock, unless they end "
                   "in Z or\nan offset. Durations are like 30s, 10m, 1h or 1d.");
    program.require_subcommand(0, 1);
    // On Windows it would take a path that starts with a slash for an option.
    program.allow_windows_style_options(false);
    QString file;
    CLI::Option* fileOption = addPath(program, "FILE", file, "A project to open in the editor");
    for (const auto add :
         {addNewCommand, addCheckCommand, addReportCommand, addFindCommand, addDiffCommand,
          addMergeCommand, addSampleCommand, addSunCommand, addExportCommand, addImportCommand,
          addRenderCommand, addExplainCommand, addEngineCommand, addNotesCommand}) {
        add(program);
    }
    for (CLI::App* command : program.get_subcommands({})) {
        command->preparse_callback([=](std::size_t) {
            if (fileOption->count() > 0) {
                misuse("", "A file comes before the command."_msg, "Write the command first."_msg);
            }
        });
    }

    try {
        // CLI11 takes them last first, and without the program's name.
        program.parse(std::vector(arguments.rbegin(), arguments.rend() - 1));
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        print(text.str());
        return 0;
    } catch (const CLI::ParseError& error) {
        refuseUnknownCommand(program, file);
        const auto commands = program.get_subcommands();
        misuse("", Message::worded(error.what() + std::string(".")),
               commands.empty() ? "See: almanac --help"_msg
                                : "See: almanac %1 --help"_msg(commands[0]->get_name()));
    }
    refuseUnknownCommand(program, file);
    return program.get_subcommands().empty() ? openEditor(file) : 0;
}

} // namespace

int runCommandLine(int argc, char** argv) {
    prepareStreams();
    setProgramPath(argv[0]);
    doc::allowExtraThreads(QThread::idealThreadCount() - 1);
    try {
        const int status = parseAndRun(argumentsOf(argc, argv));
        flushResults();
        return status;
    } catch (const Failure& failure) {
        report(failure.problems, failure.file);
        return failure.status;
    } catch (const Interrupted&) {
        writeError("almanac: stopped before it was done.\n");
        return interruptedStatus;
    } catch (const std::bad_alloc&) {
        report({{"", "There is not enough memory."_msg,
                 "Close other programs, or ask for less."_msg}});
        return errorStatus;
    }
}

} // namespace almanac::app
