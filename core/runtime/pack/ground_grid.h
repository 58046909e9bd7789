#pragma once

#include "runtime/base/math.h"
#include "runtime/model/model.h"

namespace almanac {

/// The fixed grids of the ground's history, with their lengths on Earth. On a planet whose day is
/// shorter than Earth's the ground lives faster in proportion, so that a shower of a twelfth of a
/// day does as much there.
struct GroundGrid {
    GroundGrid(const Model& model, const Calendar& calendar)
        : tickMs(std::min(calendar.dayMs(), earthDayMs) / 288),
          slotMs(std::clamp(static_cast<GameTime>(model.pace * 10 * secondMs), tickMs / 30,
                            2 * tickMs)),
          yearMs(model.planet ? calendar.dayMs() * calendar.commonYearDays() : 31'556'952'000),
          epochMs(yearMs < 8 * chunkMs ? yearMs * (8 * chunkMs / yearMs + 1)
                                       : yearMs / (yearMs / (512 * chunkMs) + 1)) {}

    std::int64_t chunkOf(GameTime time) const { return math::floorDiv(time, chunkMs); }

    GameTime tickMs; ///< Five minutes. Nature changes what it does to the ground only on these.
    GameTime hourMs = 12 * tickMs;
    GameTime cellMs = 3 * hourMs;   ///< The weather is read at least this often.
    GameTime chunkMs = 32 * cellMs; ///< Four days. Water remembers one to two of them.
    /// Ten real seconds at the usual pace, and at most ten minutes. What the game keeps changing
    /// is noted this often.
    GameTime slotMs;
    GameTime yearMs;
    GameTime epochMs; ///< A year, unless that is absurd. Snow remembers one to two of them.
};

} // namespace almanac
