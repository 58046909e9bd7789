#include "app/commands/commands.h"
#include "app/commands/options.h"
#include "app/console/application.h"
#include "plugins/host/files.h"
#include "plugins/host/plugin_registry.h"
#include "plugins/host/project_file.h"

namespace almanac::app {

namespace {

struct ExportOptions {
    QString file;
    QString output;
    OptionText format;
};

void runExport(const ExportOptions& options) {
    const auto application = startWithoutDisplay();
    const host::PluginRegistry plugins;
    report(plugins.skipped());
    const auto found = plugins.exporter(QString::fromStdString(options.format.value_or("pack")));
    const bool misspelt = options.format && !plugins.exporters().empty();
    const host::Exporter* exporter = misspelt ? needOption(found, "--format") : need(found, {});

    refuseOverwrite(options.file, options.output);
    const doc::Document document = need(host::loadProject(options.file), options.file);
    const QByteArray bytes = need(exporter->bytes(document), options.file);
    need(host::writeFile(options.output, bytes), options.output);
}

} // namespace

void addExportCommand(CLI::App& program) {
    addCommand(program, "export", "Write a pack, or another plugin's format", runExport,
               [](CLI::App& command, ExportOptions& options) {
                   addPath(command, "FILE", options.file, "A project")->required();
                   addText(command, "--format", "NAME", options.format,
                           "The format (default pack)");
                   addPath(command, "-o,--output", options.output, "The file to write")->required();
               });
}

} // namespace almanac::app
