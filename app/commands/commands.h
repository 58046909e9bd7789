#pragma once

namespace CLI {
class App;
}

namespace almanac::app {

/// Gives the program's exit status.
int runCommandLine(int argc, char** argv);

/// Each adds a subcommand, which runs once the whole command line has been parsed.
void addNewCommand(CLI::App& program);
void addCheckCommand(CLI::App& program);
void addReportCommand(CLI::App& program);
void addFindCommand(CLI::App& program);
void addDiffCommand(CLI::App& program);
void addMergeCommand(CLI::App& program);
void addSampleCommand(CLI::App& program);
void addSunCommand(CLI::App& program);
void addExportCommand(CLI::App& program);
void addEngineCommand(CLI::App& program);
void addNotesCommand(CLI::App& program);
void addImportCommand(CLI::App& program);
void addRenderCommand(CLI::App& program);
void addExplainCommand(CLI::App& program);

} // namespace almanac::app
