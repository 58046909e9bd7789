#pragma once

#include "runtime/base/message.h"

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

/// What a station measured on Earth, day by day, and what that adds up to.
namespace almanac::doc {

enum class Quantity : std::uint8_t {
    Mean, ///< °C, as are the next two.
    Low,
    High,
    Precipitation, ///< mm a day.
    Wet,           ///< 1 on a day with Normals::wetMm or more. summarize() works it out.
    Humidity,      ///< 0 to 1.
    Cloud,         ///< 0 to 1.
    Wind,          ///< m/s.
    WindFrom,      ///< Degrees clockwise from north.
    Fog,           ///< 1 on a day that had some, as are the next two.
    Mist,
    Thunder,
    Count
};

constexpr std::size_t quantityCount = static_cast<std::size_t>(Quantity::Count);

template <class T> struct ByQuantity : std::array<T, quantityCount> {
    T& operator[](Quantity which) { return this->data()[static_cast<std::size_t>(which)]; }
    const T& operator[](Quantity which) const {
        return this->data()[static_cast<std::size_t>(which)];
    }
};

constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();

struct RecordedDay {
    explicit RecordedDay(std::int64_t dayNumber = 0) : number(dayNumber) {
        values.fill(unmeasured);
    }

    std::int64_t number; ///< As Earth's Calendar counts.
    ByQuantity<double> values{};
};

using Monthly = std::array<double, 12>;

constexpr Monthly monthDays{31, 28.25, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

struct Normals {
    /// Each month's mean day, so a share of the days for what is 0 or 1.
    ByQuantity<std::optional<Monthly>> means{};
    /// The standard deviation of the days' mean temperature.
    std::optional<Monthly> spread{};
    /// Hours of sunshine a day, from which the cloud can be told.
    std::optional<Monthly> sunHours{};
    /// Mean runs of days. They are counted from neighbouring days, so gaps do not shorten them.
    std::optional<double> wetSpell{};
    std::optional<double> drySpell{};
    double wetMm = 1;
};

struct Comparison {
    Normals record; ///< Only what was measured.
    Normals simulated;
    int years = 0;
};

/// The days must be in order. A month with too few of them is `unmeasured`, and a quantity with
/// none is left out. A day with no mean temperature takes the middle of its low and high.
Normals summarize(std::span<const RecordedDay> days, double wetMm = 1);

/// Fills the `unmeasured` months evenly from the measured ones on either side; there must be one.
void bridgeMonths(Monthly& months);

/// Whether a value of a day can occur on Earth. What is unmeasured can.
bool isPossible(Quantity quantity, double value);

Pattern quantityName(Quantity quantity);

/// By the length of the months.
double yearMean(const Monthly& months);

} // namespace almanac::doc
