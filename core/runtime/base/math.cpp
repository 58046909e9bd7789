#include "runtime/base/math.h"

#include "runtime/base/bit_cast.h"

#include <array>
#include <limits>
#include <numbers>

namespace almanac::math {

namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;
constexpr double degreesPerRadian = 180 / std::numbers::pi;

/// Adding this rounds a number below 2^51 to a whole one, which is then in the sum's lowest bits.
constexpr double roundingShift = 0x1.8p52;

/// ln 2 in two parts, the first so short that its product with an exponent is exact.
constexpr double ln2High = 0x1.62e42feep-1;
constexpr double ln2Low = 0x1.a39ef35793c76p-33;

/// Estrin's scheme, whose products do not wait for each other as Horner's do.
inline double polynomial(double x, const std::array<double, 8>& c) {
    const double x2 = x * x;
    const double low = (c[0] + c[1] * x) + (c[2] + c[3] * x) * x2;
    const double high = (c[4] + c[5] * x) + (c[6] + c[7] * x) * x2;
    return low + high * (x2 * x2);
}

/// The Taylor coefficients 1/n! for n = first, first + 2, ..., each `sign` times the last's sign.
constexpr std::array<double, 8> everyOtherFactorial(int first, double sign) {
    std::array<double, 8> terms{};
    double factorial = 1;
    for (std::size_t index = 0; index < terms.size(); ++index) {
        terms[index] = 1 / factorial;
        const double n = first + 2 * static_cast<double>(index);
        factorial *= sign * (n + 1) * (n + 2);
    }
    return terms;
}

/// The series of atan(x) / x in -x², and of atanh(x) / x in x².
constexpr std::array<double, 8> oddReciprocals{1,       1.0 / 3,  1.0 / 5,  1.0 / 7,
                                               1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15};

/// For a slope from 0 to 1: the nearest eighth's angle, plus the small angle from there.
inline double atanOfSlope(double slope) {
    static constexpr std::array<double, 9> eighths{0,
                                                   7.125016348901798,
                                                   14.036243467926479,
                                                   20.556045219583464,
                                                   26.56505117707799,
                                                   32.005383208083494,
                                                   36.86989764584402,
                                                   41.18592516570965,
                                                   45};
    const double shifted = slope * 8 + roundingShift;
    const double nearest = (shifted - roundingShift) / 8;
    const double rest = (slope - nearest) / (1 + slope * nearest);
    const auto index = std::min<std::size_t>(bitCast<std::uint64_t>(shifted) & 15U, 8);
    return eighths[index] + rest * degreesPerRadian * polynomial(-rest * rest, oddReciprocals);
}

/// For an exponent from -1022 to 1023.
double powerOfTwo(std::int64_t exponent) {
    return bitCast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52U);
}

} // namespace

double wrapFromOutside(double x, double period) {
    const double wrapped = x - period * std::floor(x / period);
    return wrapped >= 0 && wrapped < period ? wrapped : 0;
}

SinCos sinCos(double degrees) {
    static constexpr auto sineTerms = everyOtherFactorial(1, -1);
    static constexpr auto cosineTerms = everyOtherFactorial(0, -1);
    if (std::abs(degrees) > 1e15) {
        degrees = std::fmod(degrees, 360);
    }
    const double shifted = degrees * (1.0 / 90) + roundingShift;
    const double x = (degrees - 90 * (shifted - roundingShift)) * radiansPerDegree;
    const double sine = x * polynomial(x * x, sineTerms);
    const double cosine = polynomial(x * x, cosineTerms);
    const std::array<double, 4> quarters{sine, cosine, 0 - sine, -cosine};
    const auto quarter = bitCast<std::uint64_t>(shifted);
    return {quarters[quarter & 3U], quarters[(quarter + 1) & 3U]};
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) {
        return 0;
    }
    const double acute = up > across ? 90 - atanOfSlope(across / up) : atanOfSlope(up / across);
    const double angle = x < 0 ? 180 - acute : acute;
    return y < 0 ? -angle : angle;
}

double asin(double x) {
    const double sine = std::clamp(x, -1.0, 1.0);
    return atan2(sine, std::sqrt((1 - sine) * (1 + sine)));
}

double acos(double x) {
    const double cosine = std::clamp(x, -1.0, 1.0);
    return atan2(std::sqrt((1 - cosine) * (1 + cosine)), cosine);
}

double exp(double x) {
    static constexpr auto evenTerms = everyOtherFactorial(0, 1);
    static constexpr auto oddTerms = everyOtherFactorial(1, 1);
    // Subnormal results are left out: they are slow, and hosts that flush them would differ.
    if (x < -708) {
        return 0;
    }
    if (!(x < 709.78)) {
        return x * std::numeric_limits<double>::infinity();
    }
    const double doublings = (x * std::numbers::log2e + roundingShift) - roundingShift;
    const double rest = (x - doublings * ln2High) - doublings * ln2Low;
    const double square = rest * rest;
    const double series = polynomial(square, evenTerms) + rest * polynomial(square, oddTerms);
    return 2 * series * powerOfTwo(static_cast<std::int64_t>(doublings) - 1);
}

double log(double x) {
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    const double ratio = (mantissa - 1) / (mantissa + 1);
    const double square = ratio * ratio;
    const double fourth = square * square;
    const double eighth = fourth * fourth;
    const double series = polynomial(square, oddReciprocals) + eighth * eighth / 17;
    return exponent * ln2High + (2 * ratio * series + exponent * ln2Low);
}

double pow(double base, double exponent) {
    if (base > 0) {
        return exp(exponent * log(base));
    }
    if (exponent == 0) {
        return 1;
    }
    return exponent > 0 ? 0 : std::numeric_limits<double>::infinity();
}

} // namespace almanac::math
