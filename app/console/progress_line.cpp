#include "app/console/progress_line.h"

#include "app/console/system.h"

#include <atomic>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <utility>

namespace almanac::app {

namespace {

std::atomic<bool> interrupted = false;

void noteInterrupt(int number) {
    interrupted = true;
    std::signal(number, SIG_DFL);
}

void answerTermination(void (*handler)(int)) {
    std::signal(SIGTERM, handler);
#ifdef SIGHUP
    // Under nohup it stays ignored.
    if (std::signal(SIGHUP, handler) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
#endif
}

std::string timeLeft(double share, double seconds) {
    if (share <= 0 || seconds < 2) {
        return {};
    }
    const double left = seconds * (1 - share) / share;
    return ", about " + (left < 90 ? std::to_string(std::lround(std::ceil(left))) + " s left"
                                   : std::to_string(std::lround(left / 60)) + " min left");
}

} // namespace

ProgressLine::ProgressLine(std::string doing, bool logged)
    : m_doing(std::move(doing)), m_terminal(isTerminal(stderr)), m_logged(logged) {
    std::signal(SIGINT, noteInterrupt);
    m_clock.start();
    show(0);
}

ProgressLine::~ProgressLine() {
    std::signal(SIGINT, SIG_DFL);
    if (m_stopsOnTermination) {
        answerTermination(SIG_DFL);
    }
    if (m_terminal) {
        // A terminal echoes Ctrl+C as two more letters.
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(m_width + 2), "");
    }
}

void ProgressLine::stopOnTermination() {
    m_stopsOnTermination = true;
    // `timeout` sends its signal twice, so the second must not end the program.
    answerTermination([](int) { interrupted = true; });
    std::signal(SIGINT, [](int) { interrupted = true; });
}

bool ProgressLine::show(double share) {
    const int step = m_terminal ? 1 : 10;
    const int percent = static_cast<int>(share * 100) / step * step;
    if ((m_terminal || m_logged) && std::exchange(m_percent, percent) != percent) {
        const std::string line = m_doing + ": " + std::to_string(percent) + '%';
        if (m_terminal) {
            const std::string full = line + timeLeft(share, m_clock.elapsed() / 1000.0);
            m_width = std::max(m_width, full.size());
            std::fprintf(stderr, "\r%-*s", static_cast<int>(m_width), full.c_str());
        } else {
            std::fprintf(stderr, "%s\n", line.c_str());
        }
        std::fflush(stderr);
    }
    return !interrupted;
}

void ProgressLine::throwIfInterrupted() {
    if (interrupted) {
        throw Interrupted();
    }
}

} // namespace almanac::app
