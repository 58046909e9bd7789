#pragma once

#include "authoring/statistics/parallel.h"
#include "authoring/statistics/spot.h"

#include <memory>

namespace almanac::doc {

/// Goes through a period's days on all idle cores. Each thread has a source from `open()`.
/// `read(source, day, numbers)` appends what one day gives, and `count(day, numbers)` then gets
/// them, in the days' order, so that sums round as they would on one core.
template <class Open, class Read, class Count>
void forEachDay(const Period& period, const Progress& progress, const Open& open, const Read& read,
                const Count& count) {
    constexpr std::int64_t daysAtOnce = 183;
    shareOut((period.days + daysAtOnce - 1) / daysAtOnce, progress, [&]() -> Worker {
        return [&, source = std::make_shared<decltype(open())>(open())](
                   std::size_t part, const Progress& own) -> Gather {
            const std::int64_t first = static_cast<std::int64_t>(part) * daysAtOnce;
            const std::int64_t days = std::min(daysAtOnce, period.days - first);
            std::vector<std::vector<double>> all(days);
            for (std::int64_t day = 0; day < days && own(1.0 * day / days); ++day) {
                all[day].reserve(all[0].size());
                read(*source, first + day, all[day]);
            }
            return [&count, first, all = std::move(all)] {
                for (std::int64_t day = first; const std::vector<double>& numbers : all) {
                    count(day++, numbers);
                }
                return true;
            };
        };
    });
}

} // namespace almanac::doc
