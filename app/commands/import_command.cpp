#include "app/commands/commands.h"
#include "app/commands/options.h"
#include "app/console/application.h"
#include "authoring/fit/figures.h"
#include "authoring/text/text.h"
#include "authoring/validate/validate.h"
#include "plugins/host/files.h"
#include "plugins/host/plugin_registry.h"
#include "plugins/host/project_file.h"

#include <QFileInfo>

#include <cmath>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace almanac::app {

namespace {

struct ImportOptions {
    QString data;
    QString output;
    QString into;
    OptionText format;
    OptionText region;
    OptionText at;
    OptionText radius;
    std::map<QString, QString> answers;
    std::vector<std::string> otherAnswers;
    int years = host::ImportRequest().years;
    bool progress = false;
};

/// The questions that have an option of their own.
constexpr std::array namedAnswers{"latitude", "longitude", "units", "station"};

Problem unanswered(const host::Question& question, const std::map<QString, QString>& answers) {
    constexpr std::size_t mostListed = 20;
    std::string choices;
    for (std::size_t index = 0; index < std::min(question.choices.size(), mostListed); ++index) {
        const auto& [value, label] = question.choices[index];
        choices += (index > 0 ? ", " : ", with one of: ") + doc::inQuotes(value.toStdString()) +
                   (label != value ? " (" + doc::excerpt(label.toStdString()) + ')' : "");
    }
    const std::string key = question.key.toStdString();
    const bool named = std::ranges::count(namedAnswers, key) > 0;
    const auto given = answers.find(question.key);
    return {"",
            question.cause.toStdString() +
                (given == answers.end()
                     ? ""
                     : ' ' + doc::inQuotes(given->second.toStdString()) + " does not answer that."),
            "Add " + (named ? "--" + key + ' ' : "--answer " + key + '=') +
                (choices.empty() ? "N" : "NAME") + choices +
                (question.choices.size() > mostListed ? "…" : ".")};
}

std::string figureText(double number, int decimals, int width) {
    const QString text = std::isnan(number) ? "-" : QString::number(number, 'f', decimals);
    return text.rightJustified(width).toStdString();
}

std::string figureTitle(const doc::Figure& figure, int width) {
    const QString title = QString::fromUtf8(figure.label) + ", " + QString::fromUtf8(figure.unit);
    return (width < 0 ? title.leftJustified(-width) : title.rightJustified(width)).toStdString();
}

void printComparison(const doc::Comparison& comparison) {
    std::string text = "\nA year                  Record  Simulated for " +
                       std::to_string(comparison.years) + " years\n";
    for (const doc::Figure& figure : doc::yearFigures(comparison)) {
        text += figureTitle(figure, -22) + figureText(figure.record, figure.decimals, 8) +
                figureText(figure.simulated, figure.decimals, 11) + '\n';
    }
    text += "\nEach month, recorded and simulated\n   ";
    for (const doc::Figure& figure : doc::monthFigures(comparison, 0)) {
        text += figureTitle(figure, 22);
    }
    const Calendar earth;
    for (std::size_t month = 0; month < 12; ++month) {
        text += '\n' + std::string(earth.monthName(static_cast<int>(month) + 1).substr(0, 3));
        for (const doc::Figure& figure : doc::monthFigures(comparison, month)) {
            text += figureText(figure.record, figure.decimals, 15) +
                    figureText(figure.simulated, figure.decimals, 7);
        }
    }
    print(text + '\n');
}

/// On a terminal it rewrites one line, and at the end clears it.
std::function<bool(double)> progressLine(bool terminal) {
    return [terminal, shown = -1](double done) mutable {
        const int step = terminal ? 1 : 10;
        const int percent = static_cast<int>(done * 100) / step * step;
        if (std::exchange(shown, percent) != percent) {
            if (terminal && percent >= 100) {
                std::fputs("               \r", stderr);
            } else {
                std::fprintf(stderr, "Importing: %d%%%c", percent, terminal ? '\r' : '\n');
            }
        }
        return true;
    };
}

host::ImportRequest requestFrom(const ImportOptions& options) {
    host::ImportRequest request{.answers = options.answers, .years = options.years};
    for (const std::string& given : options.otherAnswers) {
        const QString answer = QString::fromStdString(given);
        if (!answer.contains('=')) {
            misuse("--answer", doc::inQuotes(given) + " is not KEY=VALUE.",
                   "Write it like dates=day-first.");
        }
        request.answers[answer.section('=', 0, 0)] = answer.section('=', 1);
    }
    request.name = options.region ? QString::fromStdString(*options.region)
                                  : QFileInfo(options.data).completeBaseName();
    if (options.radius) {
        const auto at = numbersFrom("--at", options.at.value_or("0,0,0"), "X,Y,Z");
        request.shape =
            Sphere{{at[0], at[1], at[2]}, numbersFrom("--radius", *options.radius, "N")[0]};
    }
    request.bytes = need(host::readFile(options.data), options.data);
    if (!options.into.isEmpty()) {
        request.project = need(host::loadProject(options.into), options.into);
        need(doc::validate(*request.project), options.into);
    }
    if (const bool terminal = isatty(fileno(stderr)) != 0; terminal || options.progress) {
        request.progress = progressLine(terminal);
    }
    return request;
}

void runImport(const ImportOptions& options) {
    const auto application = startWithoutDisplay();
    const host::PluginRegistry plugins;
    report(plugins.skipped());
    refuseOverwrite(options.data, options.output);
    const host::ImportRequest request = requestFrom(options);
    const host::Importer* importer =
        options.format
            ? needOption(plugins.importer(QString::fromStdString(*options.format)), "--format")
            : need(plugins.importerFor(request.bytes), options.data);

    const host::Imported imported = need(importer->read(request), options.data);
    Problems open;
    for (const host::Question& question : imported.questions) {
        const auto given = request.answers.find(question.key);
        const bool answered =
            given != request.answers.end() &&
            (question.choices.empty() || std::ranges::count(question.choices, given->second,
                                                            &host::Question::Choice::value) > 0);
        if (question.needed && !answered) {
            open.push_back(unanswered(question, request.answers));
        }
    }
    need(open, options.data);
    report(imported.notes, options.data);
    need(host::saveProject(imported.document.value(), options.output), options.output);

    print(imported.summary.toStdString() + '\n');
    if (request.project && imported.comparison) {
        print("Added the region " + doc::inQuotes(imported.regions.front()) + ".\n");
    }
    if (imported.comparison) {
        printComparison(*imported.comparison);
    }
}

void declareImport(CLI::App& command, ImportOptions& options) {
    const auto addAnswer = [&](const std::string& key, const char* form, const char* help) {
        const auto keep = [&options, key](const std::string& text) {
            options.answers[QString::fromStdString(key)] = QString::fromStdString(text);
        };
        return command.add_option_function<std::string>("--" + key, keep, help)->type_name(form);
    };
    addPath(command, "DATA", options.data, "An EPW file, or a table of days or of twelve months")
        ->required();
    addPath(command, "-o,--output", options.output, "The project to write")->required();
    addAnswer("latitude", "N", "Degrees north, in place of the file's")
        ->check(CLI::Range(-90.0, 90.0));
    addAnswer("longitude", "N", "Degrees east")->check(CLI::Range(-180.0, 180.0));
    addAnswer("units", "NAME", "Of the columns that state none")
        ->check(CLI::IsMember({"metric", "us", "tenths"}));
    addAnswer("station", "NAME", "Which of the file's stations, by id or name");
    command.add_option("--answer", options.otherAnswers, "Answers another question that is asked")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    addText(command, "--format", "NAME", options.format,
            "The format, if not what the file looks like");
    CLI::Option* into = addPath(command, "--into", options.into,
                                "Add regions to this project, and start no new one");
    addText(command, "--region", "ID", options.region, "The new region's id")->needs(into);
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
