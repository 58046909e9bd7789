#include "runtime/time/clock.h"

#include "runtime/base/math.h"

#include <limits>
#include <utility>

namespace almanac {

namespace {

constexpr std::int64_t nsPerMs = 1'000'000;
constexpr RealTime neverReached = std::numeric_limits<RealTime>::max();

/// With the numerator times the denominator below this, no product in this file passes 63 bits.
constexpr double largestRateProduct = 4e12;

} // namespace

Rate Rate::nearest(double rate) {
    // The last convergent of the continued fraction that fits. Whole numbers of this size are exact
    // in doubles.
    double rest = std::abs(rate);
    double numerator = std::floor(rest);
    double denominator = 1;
    double earlierNumerator = 1;
    double earlierDenominator = 0;
    while (rest != std::floor(rest) && numerator / denominator != std::abs(rate)) {
        rest = 1 / (rest - std::floor(rest));
        const double nextNumerator = std::floor(rest) * numerator + earlierNumerator;
        const double nextDenominator = std::floor(rest) * denominator + earlierDenominator;
        if (!(nextNumerator * nextDenominator <= largestRateProduct)) {
            break;
        }
        earlierNumerator = std::exchange(numerator, nextNumerator);
        earlierDenominator = std::exchange(denominator, nextDenominator);
    }
    return {static_cast<std::int64_t>(rate < 0 ? -numerator : numerator),
            static_cast<std::int64_t>(denominator)};
}

double Rate::toDouble() const {
    return static_cast<double>(numerator) / static_cast<double>(denominator);
}

void GameClock::advance(RealTime span) {
    if (rate.numerator == 0) {
        return;
    }
    // Each `unit` of real time is exactly `numerator` game milliseconds.
    const std::int64_t unit = rate.denominator * nsPerMs;
    const std::int64_t units = std::min(span / unit, 4 * maxGameTime / std::abs(rate.numerator));
    const std::int64_t parts = span % unit * rate.numerator + remainder;
    const GameTime reached = time + units * rate.numerator + math::floorDiv(parts, unit);
    time = std::clamp(reached, -maxGameTime, maxGameTime);
    remainder = time == reached ? math::floorMod(parts, unit) : 0;
}

void GameClock::setRate(Rate newRate) {
    if (newRate.denominator != rate.denominator) {
        remainder = remainder / rate.denominator * newRate.denominator;
    }
    rate = newRate;
}

RealTime GameClock::spanUntil(GameTime target) const {
    if (rate.numerator == 0) {
        return target == time ? 0 : neverReached;
    }
    const bool forward = rate.numerator > 0;
    if (forward ? target <= time : target >= time) {
        return 0;
    }
    if (target > maxGameTime || target < -maxGameTime) {
        return neverReached;
    }
    const std::int64_t unit = rate.denominator * nsPerMs;
    const std::int64_t speed = std::abs(rate.numerator);
    const std::int64_t wholeMs = std::abs(target - time) - 1;
    const std::int64_t parts =
        wholeMs % speed * unit + (forward ? unit - remainder : remainder + 1);
    const RealTime rest = (parts + speed - 1) / speed;
    const std::int64_t units = wholeMs / speed;
    return units > (neverReached - rest) / unit ? neverReached : units * unit + rest;
}

} // namespace almanac
