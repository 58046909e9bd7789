#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

/// All that differs between Windows and other systems at the command line.
namespace almanac::app {

/// In UTF-8, with the program's own name first.
std::vector<std::string> argumentsOf(int argc, char** argv);

/// Makes files and pipes get the same bytes on every system, and a closed pipe or a limit on the
/// size of files a failed write. Call it before anything is printed.
void prepareStreams();

bool isTerminal(std::FILE* stream);

/// Takes UTF-8, whatever a console's code page is. False if not all was written.
bool writeText(std::FILE* stream, std::string_view text);

/// Writes to standard error. The editor for Windows has none, and shows a message box.
void writeError(std::string_view text);

/// Closes the console that Windows opens for a double click, but none that a shell is using.
void closeOwnConsole();

} // namespace almanac::app
