#pragma once

#include "runtime/base/math.h"
#include "runtime/base/vec.h"
#include "runtime/time/calendar.h"

#include <limits>

namespace almanac {

/// A weighted mean of the recent past, as a continuous and pure function of time: readings are on a
/// fixed grid, and each one's weight rises from nothing and falls to nothing again.
template <std::size_t Readings> class LaggedMean {
public:
    /// The weights' mean age is `lagMs`, and none is older than three times that.
    explicit LaggedMean(GameTime lagMs)
        : m_stepMs(std::max<GameTime>(3 * lagMs / static_cast<GameTime>(Readings), 1)) {
        m_steps.fill(std::numeric_limits<std::int64_t>::min());
    }

    /// `read(time, smearMs)` gives a Vec2.
    template <class Read> Vec2 at(GameTime time, Read read) {
        constexpr auto count = static_cast<std::int64_t>(Readings);
        const std::int64_t latest = math::floorDiv(time, m_stepMs);
        const double since =
            static_cast<double>(time - latest * m_stepMs) / static_cast<double>(m_stepMs);
        Vec2 sum;
        double total = 0;
        for (std::int64_t back = 0; back < count; ++back) {
            const std::int64_t step = latest - back;
            const auto slot = static_cast<std::size_t>(math::floorMod(step, count));
            if (m_steps[slot] != step) {
                // An even grid could meet the same hour of every day.
                const GameTime jitter = (math::floorMod(step * 5, 8) * 2 - 7) * m_stepMs / 16;
                m_values[slot] = read(step * m_stepMs + jitter, m_stepMs / 2 + 1);
                m_steps[slot] = step;
            }
            const double age = (static_cast<double>(back) + since) / count;
            const double weight = age * (1 - age) * (1 - age) * (1 - age);
            sum = sum + m_values[slot] * weight;
            total += weight;
        }
        return sum * (1 / total);
    }

private:
    GameTime m_stepMs;
    std::array<std::int64_t, Readings> m_steps{};
    std::array<Vec2, Readings> m_values{};
};

} // namespace almanac
