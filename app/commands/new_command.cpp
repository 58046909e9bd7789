#include "app/commands/commands.h"
#include "app/commands/options.h"
#include "authoring/templates/templates.h"
#include "authoring/text/text.h"
#include "plugins/host/files.h"

#include <QFileInfo>

#include <algorithm>

namespace almanac::app {

namespace {

struct NewOptions {
    OptionText name;
    QString output;
    bool list = false;
    bool force = false;
};

/// An empty file or an untouched template holds nobody's work.
bool holdsWork(const QString& path) {
    if (const QFileInfo file(path); !file.isFile() || file.size() == 0) {
        return false;
    }
    const auto bytes = host::readFile(path);
    return !bytes ||
           std::ranges::count(doc::templates(), bytes->toStdString(), &doc::Template::json) == 0;
}

void runNew(const NewOptions& options) {
    if (options.list) {
        for (const doc::Template& source : doc::templates()) {
            print(QString::fromUtf8(source.name).leftJustified(13).toStdString() + ' ' +
                  std::string(source.summary) + '\n');
        }
        return;
    }
    if (!options.name || options.output.isEmpty()) {
        misuse("", "A template and an output file are needed.",
               "Write: almanac new TEMPLATE -o FILE. For the templates: almanac new --list");
    }
    const auto source = std::ranges::find(doc::templates(), *options.name, &doc::Template::name);
    if (source == doc::templates().end()) {
        misuse("", "There is no template " + doc::inQuotes(*options.name) + ".",
               doc::suggestionAmong(*options.name, doc::templates(), &doc::Template::name));
    }
    if (!options.force && holdsWork(options.output)) {
        need({{"", "The file exists already.",
               "Give -o another file, or add --force to replace it."}},
             options.output);
    }
    need(host::writeFile(options.output, source->json), options.output);
}

} // namespace

void addNewCommand(CLI::App& program) {
    addCommand(program, "new", "Start a project from a template", runNew,
               [](CLI::App& command, NewOptions& options) {
                   CLI::Option* name =
                       addText(command, "TEMPLATE", "", options.name, "A template's name");
                   addPath(command, "-o,--output", options.output, "The project to write");
                   command.add_flag("--force", options.force, "Replace a file that exists");
                   command.add_flag("--list", options.list, "List the templates")->excludes(name);
               });
}

} // namespace almanac::app
