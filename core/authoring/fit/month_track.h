#pragma once

#include "authoring/document/document.h"
#include "authoring/fit/normals.h"

/// Year tracks with a key in the middle of each of Earth's months.
namespace almanac::doc {

/// To so many significant digits, so that a project reads as if someone had typed it.
double toDigits(double number, int digits);

/// What a track's keys may be.
struct KeyLimits {
    double min = 0;
    double max = 1;
    int decimals = 2;
};

/// The keys are the given levels. Flat if they are all alike.
Track trackAt(const Monthly& levels, KeyLimits limits);

/// The curve's mean over each month is the given one, as far as the limits allow. Keys set to the
/// means themselves would flatten the year's peak and trough.
Track trackAveraging(const Monthly& means, KeyLimits limits);

/// Each month's mean of a track, or of the product of two.
Monthly monthMeans(const Track& track, const Track& factor = flatTrack(1.0));

/// Of a function of the month's index.
template <class Function> Monthly eachMonth(Function function) {
    Monthly months{};
    for (std::size_t month = 0; month < months.size(); ++month) {
        months[month] = function(month);
    }
    return months;
}

inline Monthly allYear(double level) {
    return eachMonth([=](std::size_t) { return level; });
}

} // namespace almanac::doc
