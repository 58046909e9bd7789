#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

/// Arithmetic that gives the same bits on every platform. libm's transcendental functions do not,
/// so the runtime and the pack compiler use these instead. Angles are in degrees.
namespace almanac::math {

struct SinCos {
    double sin;
    double cos;
};

/// Exact at multiples of 90 degrees.
SinCos sinCos(double degrees);
inline double sin(double degrees) { return sinCos(degrees).sin; }
inline double cos(double degrees) { return sinCos(degrees).cos; }

/// From -180 to 180; 0 at the origin.
double atan2(double y, double x);
/// The argument is clamped to -1..1.
double asin(double x);
double acos(double x);

double exp(double x);
/// For x above 0.
double log(double x);
/// For a base of 0 or more.
double pow(double base, double exponent);

constexpr double lerp(double a, double b, double weight) { return a + (b - a) * weight; }

/// Unlike std::clamp, turns a value that is not a number into the minimum.
constexpr double heldBetween(double min, double value, double max) {
    const double raised = value > min ? value : min;
    return raised < max ? raised : max;
}

constexpr double saturate(double x) { return heldBetween(0, x, 1); }

/// Eases from 0 to 1 as x goes from 0 to 1, and is flat outside.
constexpr double smoothstep(double x) {
    const double s = saturate(x);
    return s * s * (3 - 2 * s);
}

/// wrap() for an x that is outside its range.
double wrapFromOutside(double x, double period);

/// x brought into 0..period, the period itself excluded.
inline double wrap(double x, double period) {
    const double lapped = x < 0 ? x + period : x;
    return lapped >= 0 && lapped < period ? lapped : wrapFromOutside(x, period);
}

/// The shorter turn from one angle to another, from -180 to 180.
inline double turn(double fromDegrees, double toDegrees) {
    return wrap(toDegrees - fromDegrees + 180, 360) - 180;
}

/// Division that rounds toward minus infinity, for a positive divisor.
constexpr std::int64_t floorDiv(std::int64_t a, std::int64_t divisor) {
    return a / divisor - (a % divisor < 0 ? 1 : 0);
}

constexpr std::int64_t floorMod(std::int64_t a, std::int64_t divisor) {
    return a - floorDiv(a, divisor) * divisor;
}

} // namespace almanac::math
