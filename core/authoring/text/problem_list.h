#pragma once

#include "runtime/base/result.h"

namespace almanac::doc {

/// Gathers the first problems of an input; nobody reads thousands.
class ProblemList {
public:
    static constexpr std::size_t most = 50;

    /// Once it is, the search may as well stop.
    bool full() const { return m_problems.size() > most; }
    bool empty() const { return m_problems.empty(); }
    const Problems& problems() const { return m_problems; }

    void add(Problem problem) {
        if (m_problems.size() == most) {
            problem = {"", "There are more problems than these."_msg,
                       "Deal with these, then check again."_msg, problem.severity};
        }
        if (!full()) {
            m_problems.push_back(std::move(problem));
        }
    }

    /// The problem of a parser that knows no place.
    template <class T> void add(const Location& place, const Result<T>& failed) {
        add(failed.problems().front().at(place));
    }

private:
    Problems m_problems;
};

} // namespace almanac::doc
