#pragma once

#include "runtime/base/result.h"

#include <QString>

#include <exception>

/// How commands answer: results on standard output, problems on standard error.
namespace almanac::app {

constexpr int errorStatus = 1;
constexpr int usageStatus = 2;

/// Ends a command. runCommandLine() reports it.
struct Failure : std::exception {
    Failure(Problems problems, QString file, int status = errorStatus)
        : problems(std::move(problems)), file(std::move(file)), status(status) {}

    Problems problems;
    QString file; ///< Empty where none is at fault.
    int status;
};

/// Fails with the problems, if there are any.
void need(Problems problems, const QString& file);

template <class T> T need(Result<T> result, const QString& file) {
    if (!result) {
        throw Failure(result.problems(), file);
    }
    return std::move(*result);
}

[[noreturn]] void misuse(Problem problem);
[[noreturn]] void misuse(std::string option, Message cause, Message remedy);

template <class T> T needOption(Result<T> result, const std::string& option) {
    if (!result) {
        misuse(result.problems().front().at(Location::worded(option)));
    }
    return std::move(*result);
}

/// These two fail on a full disk or a closed pipe.
void print(std::string_view text);
void flushResults();

void report(const Problems& problems, const QString& file = {});

/// After the results: reports the problems, and fails if any is an error.
void conclude(const Problems& problems, const QString& file);

/// Nine significant digits, whatever the locale.
void appendNumber(std::string& text, double number);

} // namespace almanac::app
