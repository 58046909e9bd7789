#pragma once

#include "authoring/statistics/progress.h"

#include <QElapsedTimer>

#include <exception>
#include <string>

namespace almanac::app {

/// As a shell reports a program that Ctrl+C ended.
constexpr int interruptedStatus = 130;

/// Ends a command that the user stopped. runCommandLine() reports it.
struct Interrupted : std::exception {};

/// While one exists, Ctrl+C cancels the work that it is told of, and a second one ends the program.
/// On a terminal it rewrites one line of standard error, and clears that at the end.
class ProgressLine {
public:
    /// With `logged`, it also writes a line for each tenth where there is no terminal.
    explicit ProgressLine(std::string doing, bool logged = false);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// For work that has files to tidy away: `kill` and a closed terminal then cancel it too, and
    /// no second signal cuts that short. The work must ask for progress many times a second.
    void stopOnTermination();

    /// Gives what `work(progress)` does, or throws Interrupted.
    template <class Work> auto follow(const Work& work) {
        auto result = work(doc::Progress([this](double share) { return show(share); }));
        throwIfInterrupted();
        return result;
    }

private:
    bool show(double share);
    static void throwIfInterrupted();

    std::string m_doing;
    bool m_terminal;
    bool m_logged;
    bool m_stopsOnTermination = false;
    int m_percent = -1;
    std::size_t m_width = 0; ///< Of the longest line so far.
    QElapsedTimer m_clock;
};

} // namespace almanac::app
