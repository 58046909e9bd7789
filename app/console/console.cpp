#include "app/console/console.h"

#include "app/console/system.h"
#include "plugins/host/problem_text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <system_error>

namespace almanac::app {

namespace {

[[noreturn]] void failToPrint() {
    throw Failure(
        {{"", "Cannot write to standard output: %1."_msg(std::generic_category().message(errno)),
          "The results are incomplete: check the disk or the program that reads them."_msg}},
        {});
}

} // namespace

void need(Problems problems, const QString& file) {
    if (!problems.empty()) {
        throw Failure(std::move(problems), file);
    }
}

void misuse(Problem problem) { throw Failure({std::move(problem)}, {}, usageStatus); }

void misuse(std::string option, Message cause, Message remedy) {
    misuse({Location::worded(std::move(option)), std::move(cause), std::move(remedy)});
}

void print(std::string_view text) {
    if (!writeText(stdout, text)) {
        failToPrint();
    }
}

void flushResults() {
    if (std::fflush(stdout) != 0) {
        failToPrint();
    }
}

void report(const Problems& problems, const QString& file) {
    if (!problems.empty()) {
        const QString lines = host::describe(problems, file.isEmpty() ? "almanac" : file);
        writeError(lines.toStdString() + '\n');
    }
}

void conclude(const Problems& problems, const QString& file) {
    flushResults();
    if (std::ranges::count(problems, Severity::Error, &Problem::severity) > 0) {
        throw Failure(problems, file);
    }
    report(problems, file);
}

void appendNumber(std::string& text, double number) {
    std::array<char, 32> buffer{};
    // Adding zero turns -0 into 0.
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number + 0.0,
                                       std::chars_format::general, 9);
    text.append(buffer.data(), written.ptr);
}

} // namespace almanac::app
