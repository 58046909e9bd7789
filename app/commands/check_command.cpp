#include "app/commands/commands.h"
#include "app/commands/options.h"
#include "authoring/json/review_json.h"
#include "authoring/report/pages.h"
#include "authoring/validate/validate.h"
#include "plugins/host/project_file.h"

namespace almanac::app {

namespace {

struct CheckOptions {
    QString file;
    bool json = false;
    bool strict = false;
};

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string targetLines(std::span<const doc::TargetResult> results) {
    doc::Table table{.textColumns = 5};
    for (const doc::TargetResult& result : results) {
        table.rows.push_back({result.met() ? "met" : "MISSED", result.target.id,
                              doc::measuredText(result), "wanted " + doc::wantedText(result),
                              doc::targetText(result.target)});
    }
    return doc::tableText(table, "  ");
}

void runCheck(const CheckOptions& options) {
    const Result<host::World> loaded = host::loadWorld(options.file);
    if (!loaded && options.json) {
        print(doc::checkJson(loaded.problems(), {}));
    }
    const host::World world = need(loaded, options.file);
    Problems problems = world.document ? doc::review(*world.document) : Problems{};
    const std::size_t warnings = problems.size();
    for (Problem& warning : problems) {
        warning.severity = options.strict ? Severity::Error : warning.severity;
    }
    const auto targets = doc::measureTargets(
        world.pack, world.document ? world.document->targets : std::vector<doc::Target>());
    std::ranges::move(doc::missedTargets(targets), std::back_inserter(problems));
    const Model& model = world.pack->model();
    print(options.json
              ? doc::checkJson(problems, targets)
              : options.file.toStdString() + ": a valid " + (world.document ? "project" : "pack") +
                    " with " + counted(model.regions.size(), "region") + ", " +
                    counted(model.weathers.size(), "weather") + " and " +
                    counted(model.timelines.size(), "timeline") +
                    (warnings == 0 ? "" : "; " + counted(warnings, "warning")) + '\n' +
                    targetLines(targets));
    conclude(problems, options.file);
}

} // namespace

void addCheckCommand(CLI::App& program) {
    addCommand(program, "check", "Validate a project or a pack, and test a project's targets",
               runCheck, [](CLI::App& command, CheckOptions& options) {
                   addWorldFile(command, options.file);
                   command.add_flag("--strict", options.strict, "Fail on warnings too");
                   addJson(command, options.json);
               });
}

} // namespace almanac::app
