#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

/// Figures that are gathered as numbers stream past, in constant memory.
namespace almanac::doc {

struct Tally {
    std::int64_t count = 0;
    double sum = 0;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -std::numeric_limits<double>::infinity();

    void add(double number) {
        ++count;
        sum += number;
        lowest = std::min(lowest, number);
        highest = std::max(highest, number);
    }
    /// 0 if there were none.
    double mean() const { return count > 0 ? sum / count : 0; }
};

/// The lengths of the unbroken runs of true, in steps.
class RunTally {
public:
    void step(bool on) {
        if (!on && m_length > 0) {
            m_ended.add(m_length);
        }
        m_length = on ? m_length + 1 : 0;
    }

    /// A run that is still going counts as it stands.
    Tally lengths() const {
        RunTally ended = *this;
        ended.step(false);
        return ended.m_ended;
    }
    double longest() const { return std::max(lengths().highest, 0.0); }

private:
    Tally m_ended;
    std::int64_t m_length = 0;
};

} // namespace almanac::doc
