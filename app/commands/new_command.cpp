#include "app/commands/commands.h"
#include "app/commands/output_file.h"
#include "authoring/templates/templates.h"
#include "authoring/text/text.h"
#include "plugins/host/files.h"

#include <QFileInfo>

#include <algorithm>

namespace almanac::app {

namespace {

struct NewOptions {
    OptionText name;
    OutputFile output;
    bool list = false;
};

/// An untouched template holds nobody's work, and is what this command writes.
bool isTemplate(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return false;
    }
    const auto bytes = host::readFile(path);
    return bytes &&
           std::ranges::count(doc::templates(), bytes->toStdString(), &doc::Template::json) > 0;
}

void runNew(const NewOptions& options) {
    if (options.list) {
        for (const doc::Template& source : doc::templates()) {
            print(QString::fromUtf8(source.name).leftJustified(13).toStdString() + ' ' +
                  std::string(source.summary) + '\n');
        }
        return;
    }
    if (!options.name || options.output.path.isEmpty()) {
        misuse("", "A template and an output file are needed."_msg,
               "Write: almanac new TEMPLATE -o FILE. For the templates: almanac new --list"_msg);
    }
    const auto source = std::ranges::find(doc::templates(), *options.name, &doc::Template::name);
    if (source == doc::templates().end()) {
        misuse("", "There is no template %1."_msg(doc::inQuotes(*options.name)),
               doc::suggestionAmong(*options.name, doc::templates(), &doc::Template::name));
    }
    const OutputFile output{options.output.path,
                            options.output.force || isTemplate(options.output.path)};
    output.checkForProject();
    output.write(source->json, {});
}

} // namespace

void addNewCommand(CLI::App& program) {
    addCommand(program, "new", "Start a project from a template", runNew,
               [](CLI::App& command, NewOptions& options) {
                   CLI::Option* name =
                       addText(command, "TEMPLATE", "", options.name, "A template's name");
                   options.output.declare(command, "The project to write");
                   command.add_flag("--list", options.list, "List the templates")->excludes(name);
               });
}

} // namespace almanac::app
