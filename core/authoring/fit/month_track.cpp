#include "authoring/fit/month_track.h"

#include "authoring/compile/compile.h"
#include "runtime/base/math.h"

namespace almanac::doc {

namespace {

double toDecimals(double number, int decimals) {
    double scale = 1;
    for (int place = 0; place < std::abs(decimals); ++place) {
        scale *= 10;
    }
    // Adding 0 turns -0 into 0.
    return (decimals < 0 ? std::round(number / scale) * scale
                         : std::round(number * scale) / scale) +
           0.0;
}

} // namespace

double toDigits(double number, int digits) {
    if (number <= 0) {
        return 0;
    }
    const int whole = static_cast<int>(std::floor(math::log(number) / math::log(10))) + 1;
    return toDecimals(number, std::min(digits - whole, 9));
}

Track trackAt(const Monthly& levels, KeyLimits limits) {
    const Calendar earth;
    Track track;
    for (int month = 1; month <= 12; ++month) {
        const double level = levels[static_cast<std::size_t>(month) - 1];
        track.push_back(
            {earth.monthStart(month) + 14.0,
             toDecimals(math::heldBetween(limits.min, level, limits.max), limits.decimals)});
    }
    const bool flat = std::ranges::count(track, track.front().level, &Key::level) == 12;
    return flat ? flatTrack(track.front().level) : track;
}

Track trackAveraging(const Monthly& means, KeyLimits limits) {
    constexpr int passes = 8;
    Monthly levels = means;
    for (int pass = 0; pass < passes; ++pass) {
        const Monthly reached = monthMeans(trackAt(levels, {limits.min, limits.max, 9}));
        levels = eachMonth([&](std::size_t month) {
            return math::heldBetween(limits.min, levels[month] + means[month] - reached[month],
                                     limits.max);
        });
    }
    return trackAt(levels, limits);
}

Monthly monthMeans(const Track& track, const Track& factor) {
    const Calendar earth;
    const Wrapping year{static_cast<double>(earth.commonYearDays())};
    const almanac::Track first = compileTrack(track);
    const almanac::Track second = compileTrack(factor);
    return eachMonth([&](std::size_t month) {
        const int start = earth.monthStart(static_cast<int>(month) + 1);
        const int end = earth.monthStart(static_cast<int>(month) + 2);
        double sum = 0;
        for (int day = start; day < end; ++day) {
            sum += evaluate(first, day + 0.5, year) * evaluate(second, day + 0.5, year);
        }
        return sum / (end - start);
    });
}

} // namespace almanac::doc
