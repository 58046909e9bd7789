#include "app/commands/commands.h"
#include "app/commands/output_file.h"
#include "app/commands/review_export.h"
#include "app/console/application.h"
#include "authoring/text/text.h"
#include "plugins/host/export_job.h"
#include "plugins/host/plugin_registry.h"
#include "plugins/host/project_file.h"

namespace almanac::app {

namespace {

struct ExportOptions {
    QString file;
    QString before;
    OutputFile output;
    OptionText format;
    std::vector<std::string> options;
    bool list = false;
};

using ExportedFiles = std::vector<host::ExportedFile>;

void listExportFormats(const host::PluginRegistry& plugins) {
    QString text;
    for (const plugin::Format& format : plugins.exporters()) {
        text += format.name.leftJustified(14) + ' ' + format.title + " (." + format.suffix + ")\n";
        for (const plugin::Option& option : format.options) {
            text += ("    " + option.key + '=' + option.fallback).leftJustified(18) + ' ' +
                    option.help + '\n';
        }
    }
    print(text.toStdString() + reviewFormatText());
}

ExportedFiles makeAsTold(const host::PluginRegistry& plugins, const ExportOptions& options) {
    const QString& path = options.output.path;
    const host::Exporter* named = plugins.exporterFor(path);
    const auto found =
        options.format || named == nullptr
            ? plugins.exporter(QString::fromStdString(options.format.value_or("pack")))
            : named;
    const bool misspelt = options.format && !plugins.exporters().empty();
    const host::ExportJob job{*(misspelt ? needOption(found, "--format") : need(found, {})), path,
                              options.options, options.output.consent()};
    const auto files = job.make(need(host::loadProject(options.file), options.file));
    if (!files && files.problems()[0].place.startsWith("options")) {
        const Location key = files.problems()[0].place.after(1);
        return needOption(files, key.empty() ? "--option" : "--option " + key.text());
    }
    needRoom(need(files, options.file).front().target);
    options.output.checkName({job.format.suffix});
    return *files;
}

/// All are made before any is written.
ExportedFiles makeAsSet(const host::PluginRegistry& plugins, const ExportOptions& options) {
    const QString& file = options.file;
    const doc::Document document = need(host::loadProject(file), file);
    if (document.exports.outputs.empty()) {
        misuse("", "The project has no export settings."_msg,
               "Name the file to write with -o."_msg);
    }
    ExportedFiles all;
    for (std::size_t index = 0; const doc::ExportOutput& output : document.exports.outputs) {
        auto job = host::planExport(plugins, output, file);
        if (job && options.output.force) {
            job->consent = host::Consent::Forced;
        }
        const Result<ExportedFiles> files = job ? job->make(document) : job.problems();
        if (!files) {
            Problems problems = files.problems();
            if (Location& place = problems[0].place; !job || place.startsWith("options")) {
                place = Location{"export", "outputs"}.item(index).followedBy(
                    place.empty() ? "format" : place);
            }
            need(problems, file);
        }
        all.insert(all.end(), files->begin(), files->end());
        ++index;
    }
    return all;
}

bool wantsReview(const host::PluginRegistry& plugins, const ExportOptions& options) {
    const QString& path = options.output.path;
    const bool isPage =
        path.endsWith(".html", Qt::CaseInsensitive) || path.endsWith(".htm", Qt::CaseInsensitive);
    return options.format ? options.format == "review"
                          : isPage && plugins.exporterFor(path) == nullptr;
}

void runExport(const ExportOptions& options) {
    const auto application = startWithoutDisplay();
    const host::PluginRegistry plugins;
    report(plugins.skipped());
    if (options.list) {
        listExportFormats(plugins);
        return;
    }
    if (options.file.isEmpty()) {
        misuse("", "A project is needed."_msg, "Write: almanac export FILE -o OUT"_msg);
    }
    if (wantsReview(plugins, options)) {
        exportReview({options.file, options.before, options.output, options.options});
        return;
    }
    if (!options.before.isEmpty()) {
        misuse("--before", "Only the review page shows two projects."_msg,
               "Add --format review."_msg);
    }
    const ExportedFiles files =
        (options.output.path.isEmpty() ? makeAsSet : makeAsTold)(plugins, options);
    for (const host::ExportedFile& file : files) {
        needRoom(file.target);
    }
    if (const auto failure = host::writeExported(files)) {
        need(failure->problems, failure->path);
    }
}

} // namespace

void addExportCommand(CLI::App& program) {
    addCommand(
        program, "export", "Write a pack, or another plugin's format", runExport,
        [](CLI::App& command, ExportOptions& options) {
            CLI::Option* file = addPath(command, "FILE", options.file, "A project");
            CLI::Option* output = options.output.declare(
                command, "The file to write (default: all in the project's export settings)");
            addText(command, "--format", "NAME", options.format,
                    "The format (default: as the name says, or pack)")
                ->needs(output);
            command.add_option("--option", options.options, "One of the format's own; repeatable")
                ->type_name("KEY=VALUE")
                ->allow_extra_args(false)
                ->needs(output);
            addPath(command, "--before", options.before,
                    "For the review page: an earlier version, to show beside FILE")
                ->needs(output);
            command.add_flag("--list", options.list, "List the formats and their options")
                ->excludes(file);
        });
}

} // namespace almanac::app
