#include "app/console/system.h"

#ifdef _WIN32
#include <QString>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

// A laptop with two graphics cards gives the quicker one to a program that exports these.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
}
#else
#include <csignal>
#include <unistd.h>
#endif

namespace almanac::app {

namespace {

bool writeBytes(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

} // namespace

#ifdef _WIN32

namespace {

HANDLE handleOf(std::FILE* stream) {
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

std::wstring widened(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).toStdWString();
}

bool isWindowedProgram() {
    const auto* start = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
    const LONG offset = reinterpret_cast<const IMAGE_DOS_HEADER*>(start)->e_lfanew;
    return reinterpret_cast<const IMAGE_NT_HEADERS*>(start + offset)->OptionalHeader.Subsystem ==
           IMAGE_SUBSYSTEM_WINDOWS_GUI;
}

} // namespace

// main() is given them in the system's code page, which may lack their letters.
std::vector<std::string> argumentsOf(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 0; index < count; ++index) {
        arguments.push_back(QString::fromWCharArray(wide[index]).toStdString());
    }
    LocalFree(wide);
    return arguments;
}

void prepareStreams() {
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0 && !isTerminal(stream)) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
}

// isatty() would say yes of NUL too.
bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

bool writeText(std::FILE* stream, std::string_view text) {
    if (!isTerminal(stream)) {
        return writeBytes(stream, text);
    }
    std::fflush(stream);
    const std::wstring wide = widened(text);
    for (std::wstring_view rest = wide; !rest.empty();) {
        DWORD written = 0;
        if (!WriteConsoleW(handleOf(stream), rest.data(), static_cast<DWORD>(rest.size()), &written,
                           nullptr)) {
            return false;
        }
        rest.remove_prefix(written);
    }
    return true;
}

void writeError(std::string_view text) {
    if (isWindowedProgram() && GetFileType(handleOf(stderr)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, widened(text).c_str(), L"Almanac", MB_ICONERROR | MB_SETFOREGROUND);
        return;
    }
    writeText(stderr, text);
    // Windows buffers it where it is a pipe.
    std::fflush(stderr);
}

void closeOwnConsole() {
    if (DWORD users[2]; GetConsoleProcessList(users, 2) == 1) {
        FreeConsole();
    }
}

#else

std::vector<std::string> argumentsOf(int argc, char** argv) { return {argv, argv + argc}; }

void prepareStreams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool writeText(std::FILE* stream, std::string_view text) { return writeBytes(stream, text); }

void writeError(std::string_view text) { writeBytes(stderr, text); }

void closeOwnConsole() {}

#endif

} // namespace almanac::app
