#include "app/commands/commands.h"
#include "app/commands/options.h"
#include "authoring/validate/validate.h"
#include "plugins/host/project_file.h"

namespace almanac::app {

namespace {

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

void runCheck(const QString& file) {
    const host::World world = need(host::loadWorld(file), file);
    const Problems warnings = world.document ? doc::review(*world.document) : Problems{};
    report(warnings, file);
    const Model& model = world.pack->model();
    print(file.toStdString() + ": a valid " + (world.document ? "project" : "pack") + " with " +
          counted(model.regions.size(), "region") + ", " +
          counted(model.weathers.size(), "weather") + " and " +
          counted(model.timelines.size(), "timeline") +
          (warnings.empty() ? "" : "; " + counted(warnings.size(), "warning")) + '\n');
}

} // namespace

void addCheckCommand(CLI::App& program) {
    addCommand(program, "check", "Validate a project or a pack", runCheck, addWorldFile);
}

} // namespace almanac::app
