#include "authoring/fit/normals.h"

#include "authoring/document/document.h"
#include "runtime/base/math.h"
#include "runtime/time/calendar.h"

#include <vector>

namespace almanac::doc {

namespace {

constexpr int fewestDays = 5;

struct MonthSums {
    Monthly sum{};
    Monthly count{};

    void add(std::size_t month, double value) {
        if (!std::isnan(value)) {
            sum[month] += value;
            ++count[month];
        }
    }

    std::optional<Monthly> means() const {
        Monthly found{};
        for (std::size_t month = 0; month < 12; ++month) {
            found[month] = count[month] >= fewestDays ? sum[month] / count[month] : unmeasured;
        }
        return std::ranges::max(count) >= fewestDays ? std::optional(found) : std::nullopt;
    }
};

/// Of the days that are followed by a known day, how many there are and how many end a spell.
struct SpellCounts {
    double days = 0;
    double ends = 0;

    std::optional<double> meanLength() const {
        return ends > 0 ? std::optional(days / ends) : std::nullopt;
    }
};

/// Amounts count as a gauge gives them, to a tenth of a millimetre.
double wetFlag(double precipitation, double wetMm) {
    if (std::isnan(precipitation)) {
        return unmeasured;
    }
    return precipitation >= wetMm - 0.05 ? 1 : 0;
}

template <class Combine>
std::optional<Monthly> combined(const MonthSums& first, const MonthSums& second, Combine combine) {
    std::optional<Monthly> months = first.means();
    if (months) {
        std::ranges::transform(*months, *second.means(), months->begin(), combine);
    }
    return months;
}

} // namespace

Normals summarize(std::span<const RecordedDay> days, double wetMm) {
    const Calendar earth;
    ByQuantity<MonthSums> sums{};
    MonthSums squares;
    MonthSums eastward;
    MonthSums northward;
    std::array<SpellCounts, 2> spells{};
    RecordedDay before;
    for (RecordedDay day : days) {
        using enum Quantity;
        const auto month = static_cast<std::size_t>(earth.date(day.number).month - 1);
        ByQuantity<double>& values = day.values;
        values[Wet] = wetFlag(values[Precipitation], wetMm);
        if (std::isnan(values[Mean])) {
            values[Mean] = (values[Low] + values[High]) / 2;
        }
        for (std::size_t index = 0; index < quantityCount; ++index) {
            sums.at(index).add(month, values.at(index));
        }
        squares.add(month, values[Mean] * values[Mean]);
        if (!std::isnan(values[WindFrom])) {
            const math::SinCos bearing = math::sinCos(values[WindFrom]);
            eastward.add(month, bearing.sin);
            northward.add(month, bearing.cos);
        }
        if (day.number == before.number + 1 && !std::isnan(values[Wet] + before.values[Wet])) {
            SpellCounts& counts = spells.at(before.values[Wet] > 0 ? 1 : 0);
            ++counts.days;
            counts.ends += values[Wet] != before.values[Wet] ? 1 : 0;
        }
        before = day;
    }

    Normals normals{
        .wetSpell = spells[1].meanLength(), .drySpell = spells[0].meanLength(), .wetMm = wetMm};
    std::ranges::transform(sums, normals.means.begin(), &MonthSums::means);
    normals.means[Quantity::WindFrom] = combined(eastward, northward, [](double x, double y) {
        return std::isnan(x) ? x : math::wrap(math::atan2(x, y), 360);
    });
    normals.spread = combined(squares, sums[Quantity::Mean], [](double square, double mean) {
        return std::sqrt(std::abs(square - mean * mean));
    });
    return normals;
}

void bridgeMonths(Monthly& months) {
    const Monthly known = months;
    for (std::size_t month = 0; month < 12; ++month) {
        std::size_t back = 0;
        std::size_t ahead = 0;
        while (std::isnan(known[(month + 12 - back) % 12])) {
            ++back;
        }
        while (std::isnan(known[(month + ahead) % 12])) {
            ++ahead;
        }
        if (back > 0) {
            months[month] =
                math::lerp(known[(month + 12 - back) % 12], known[(month + ahead) % 12],
                           static_cast<double>(back) / static_cast<double>(back + ahead));
        }
    }
}

bool isPossible(Quantity quantity, double value) {
    // In the order of Quantity, and a little beyond the world's records.
    constexpr std::array<Range, quantityCount> limits{{{-95, 60},
                                                       {-95, 60},
                                                       {-95, 60},
                                                       {0, 1900},
                                                       {0, 1},
                                                       {0, 1.05},
                                                       {0, 1.15},
                                                       {0, 75},
                                                       {0, 360},
                                                       {0, 1},
                                                       {0, 1},
                                                       {0, 1}}};
    const Range range = limits.at(static_cast<std::size_t>(quantity));
    return std::isnan(value) || (value >= range.low && value <= range.high);
}

Pattern quantityName(Quantity quantity) {
    constexpr std::array<Pattern, quantityCount> names{
        "temperature"_msg,    "daily low"_msg, "daily high"_msg, "precipitation"_msg,
        "wet days"_msg,       "humidity"_msg,  "cloud"_msg,      "wind speed"_msg,
        "wind direction"_msg, "fog"_msg,       "mist"_msg,       "thunder"_msg};
    return names.at(static_cast<std::size_t>(quantity));
}

double yearMean(const Monthly& months) {
    double total = 0;
    for (std::size_t month = 0; month < 12; ++month) {
        total += months[month] * monthDays[month];
    }
    return total / 365.25;
}

} // namespace almanac::doc
