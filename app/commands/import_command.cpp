#include "app/commands/commands.h"
#include "app/commands/import_texts.h"
#include "app/commands/notes_command.h"
#include "app/commands/output_file.h"
#include "app/console/application.h"
#include "app/console/progress_line.h"
#include "app/console/system.h"
#include "authoring/text/text.h"
#include "authoring/validate/validate.h"
#include "plugins/host/files.h"
#include "plugins/host/import_run.h"
#include "plugins/host/notes_files.h"
#include "plugins/host/project_file.h"

#include <QFileInfo>

namespace almanac::app {

namespace {

struct ImportOptions {
    QString data;
    OutputFile output;
    QString into;
    OptionText format;
    OptionText region;
    OptionText at;
    OptionText radius;
    std::map<QString, QString> answers;
    std::vector<std::string> otherAnswers;
    std::vector<std::string> columns;
    int years = host::ImportRequest().years;
    bool progress = false;
};

plugin::records::ColumnChoice columnFrom(const std::string& given) {
    const QString text = QString::fromStdString(given);
    const QString column = text.section('=', 1);
    if (text.startsWith('=') || column.isEmpty()) {
        misuse("--column", "%1 is not FIELD=HEADER[:UNIT]."_msg(doc::inQuotes(given)),
               "Write it like precipitation=RH:0.1mm."_msg);
    }
    const qsizetype colon = column.lastIndexOf(':');
    return {text.section('=', 0, 0).toLower(), colon < 0 ? column : column.left(colon),
            colon < 0 ? QString() : column.mid(colon + 1)};
}

/// Empty if the project has no such region. New ones get ids in lower case.
std::string existingRegion(const doc::Document& project, const std::string& name) {
    for (const std::string& id : {name, QString::fromStdString(name).toLower().toStdString()}) {
        if (doc::findRegion(project, id) != nullptr) {
            return id;
        }
    }
    return {};
}

host::ImportRequest requestFrom(const ImportOptions& options) {
    host::ImportRequest request{.answers = options.answers, .years = options.years};
    for (const std::string& given : options.otherAnswers) {
        const QString answer = QString::fromStdString(given);
        if (!answer.contains('=')) {
            misuse("--answer", "%1 is not KEY=VALUE."_msg(doc::inQuotes(given)),
                   "Write it like dates=day-first."_msg);
        }
        request.answers[answer.section('=', 0, 0)] = answer.section('=', 1);
    }
    std::ranges::transform(options.columns, std::back_inserter(request.columns), columnFrom);
    request.name =
        options.region ? QString::fromStdString(*options.region) : host::importName(options.data);
    if (options.radius) {
        const auto at = numbersFrom("--at", options.at.value_or("0,0,0"), "X,Y,Z");
        request.shape =
            Sphere{{at[0], at[1], at[2]}, numbersFrom("--radius", *options.radius, "N")[0]};
    }
    request.bytes = need(host::readFile(options.data), options.data);
    if (!options.into.isEmpty()) {
        request.project = need(host::loadProject(options.into), options.into);
        need(doc::validate(*request.project), options.into);
        request.region = existingRegion(*request.project, options.region.value_or(""));
    }
    if (!request.region.empty() && options.radius) {
        doc::editRegion(*request.project, request.region)->shape = request.shape;
    }
    return request;
}

void runImport(const ImportOptions& options) {
    const auto application = startWithoutDisplay();
    if (QFileInfo(options.data).isFile() && host::holdsNotes(options.data)) {
        importNotesInto(options.into, options.data, options.output);
        return;
    }
    const host::PluginRegistry plugins;
    report(plugins.skipped());
    options.output.checkForProject(options.into);
    host::ImportRequest request = requestFrom(options);
    const plugin::records::Reader* importer =
        options.format
            ? needOption(plugins.importer(QString::fromStdString(*options.format)), "--format")
            : nullptr;

    const auto read = [&](const doc::Progress& progress) {
        request.progress = progress;
        return host::runImport(plugins, request, importer);
    };
    const host::Imported imported =
        need(ProgressLine("Importing", options.progress).follow(read), options.data);
    if (!imported.document) {
        writeError(columnsText(imported));
        throw Failure(whyNotImported(imported, request), options.data);
    }
    report(warningsOf(imported), options.data);
    options.output.write(imported.document.value(), options.into);

    print(imported.summary.toStdString() + '\n');
    if (request.project && imported.comparison) {
        print((request.region.empty() ? "Added the region " : "Gave the climate to the region ") +
              doc::inQuotes(imported.regions.front()) + ".\n");
    }
    if (!imported.columns.empty()) {
        print('\n' + columnsText(imported));
    }
    if (imported.comparison) {
        print(comparisonText(*imported.comparison));
    }
}

void declareImport(CLI::App& command, ImportOptions& options) {
    const auto addAnswer = [&](const std::string& key, const char* form, const char* help) {
        const auto keep = [&options, key](const std::string& text) {
            options.answers[QString::fromStdString(key)] = QString::fromStdString(text);
        };
        return command.add_option_function<std::string>("--" + key, keep, help)->type_name(form);
    };
    addPath(command, "DATA", options.data, "An EPW file, or a table of hours, days or months")
        ->required();
    options.output.declare(command, "The project to write")->required();
    addAnswer("latitude", "N", "Degrees north, in place of the file's")
        ->check(CLI::Range(-90.0, 90.0));
    addAnswer("longitude", "N", "Degrees east")->check(CLI::Range(-180.0, 180.0));
    addAnswer("units", "NAME", "Of the columns that state none")
        ->check(CLI::IsMember({"metric", "us", "tenths"}));
    addAnswer("station", "NAME", "Which of the file's stations, by id or name");
    addAnswer("encoding", "NAME", "Of text that is not UTF-8, such as Shift_JIS or windows-1252");
    command
        .add_option("--column", options.columns,
                    "Says what a column holds: date, temperature, low, high, precipitation, "
                    "humidity, none and more")
        ->type_name("FIELD=HEADER[:UNIT]")
        ->allow_extra_args(false);
    command.add_option("--answer", options.otherAnswers, "Answers another question that is asked")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    addText(command, "--format", "NAME", options.format,
            "The format, if not what the file looks like");
    CLI::Option* into = addPath(command, "--into", options.into,
                                "Add regions to this project, and start no new one");
    addText(command, "--region", "ID", options.region,
            "The region that gets the climate, new or existing")
        ->needs(into);
    CLI::Option* radius = addText(command, "--radius", "N", options.radius,
                                  "Makes the region a sphere; otherwise it is everywhere")
                              ->needs(into);
    addText(command, "--at", "X,Y,Z", options.at, "The sphere's centre (default 0,0,0)")
        ->needs(radius);
    command
        .add_option("--years", options.years, "How long to simulate; fewer is quicker and rougher")
        ->type_name("N")
        ->capture_default_str()
        ->check(CLI::Range(1, 1000));
    command.add_flag("--progress", options.progress,
                     "Show progress even where there is no terminal");
}

} // namespace

void addImportCommand(CLI::App& program) {
    addCommand(program, "import", "Fit a project, or a region, to station records", runImport,
               declareImport);
}

} // namespace almanac::app
