#include "plugins/importers/station/plausible.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace almanac::station {

namespace {

/// A column's values but for a few at either end, which may be slips of the pen.
class Bulk {
public:
    explicit Bulk(std::vector<double> values) : m_values(std::move(values)) {
        const auto slips = std::max<std::ptrdiff_t>(std::ssize(m_values) / 25, m_values.size() > 4);
        std::ranges::nth_element(m_values, m_values.end() - slips - 1);
        m_values.erase(m_values.end() - slips, m_values.end());
        m_high = m_values.back();
        std::ranges::nth_element(m_values, m_values.begin() + slips);
        m_values.erase(m_values.begin(), m_values.begin() + slips);
    }

    bool lieIn(double low, double high, Unit unit = Unit::Unstated) const {
        return converted(m_values.front(), unit) >= low && converted(m_high, unit) <= high;
    }
    double mean(Unit unit) const {
        const double sum = std::accumulate(m_values.begin(), m_values.end(), 0.0);
        return converted(sum / static_cast<double>(m_values.size()), unit);
    }
    bool oftenZero() const {
        return m_values.size() > 30 && std::ranges::count(m_values, 0.0) * 3 > std::ssize(m_values);
    }

private:
    std::vector<double> m_values; ///< The lowest comes first.
    double m_high = 0;
};

/// What lies on the ground changes little from one day to the next, and what falls comes and goes.
bool lingers(const Column& column) {
    double changes = 0;
    for (std::size_t index = 1; index < column.values.size(); ++index) {
        changes += std::abs(column.values[index] - column.values[index - 1]);
    }
    const double all = std::accumulate(column.values.begin(), column.values.end(), 0.0);
    return changes * column.valuesAYear < 0.4 * 365 * all;
}

bool isPlausibleDepth(const Column& column, const Bulk& bulk, Unit unit) {
    constexpr double wettestYearMm = 27000;
    const bool isSnow = column.field == Field::Snowfall;
    const double worth = column.rowsWorth(unit);
    if (!bulk.lieIn(0, (column.period == Period::Months ? 9500 : 1900) / worth, unit) ||
        bulk.mean(unit) * worth * column.valuesAYear > wettestYearMm) {
        return false;
    }
    if (column.period == Period::Months || column.days < 300) {
        return true;
    }
    // Everywhere has days with next to none, unless only the wet ones are written down.
    const bool complete = column.rows.back() - column.rows.front() < column.rows.size() * 5 / 4;
    const bool mayBeDepth = isSnow && !column.chosen && !column.heading.contains("fall");
    return !(complete && bulk.lieIn(3, 1e9)) && !(mayBeDepth && lingers(column));
}

bool isPlausibleIn(const Column& column, const Bulk& bulk, Unit unit) {
    switch (column.field) {
    case Field::Mean:
    case Field::Low:
    case Field::High:
        return bulk.lieIn(-90, 56, unit) && !bulk.oftenZero() &&
               (column.months < 9 || bulk.mean(unit) < (column.field == Field::High ? 45 : 38));
    case Field::Humidity:
        return bulk.lieIn(0.005, 1.05, unit) && bulk.mean(unit) > 0.08 && unit != Unit::Oktas &&
               unit != Unit::Tenths;
    case Field::Cloud:
        return bulk.lieIn(0, 1.15, unit);
    case Field::Wind:
        return bulk.lieIn(0, 50, unit) && bulk.mean(unit) < 25;
    case Field::WindFrom:
        return bulk.lieIn(0, 360);
    case Field::Fog:
    case Field::Mist:
    case Field::Thunder:
        return bulk.lieIn(0, 1);
    case Field::WetDays:
        return bulk.lieIn(0, 31);
    case Field::MonthSunHours:
        return bulk.lieIn(0, 744) && !bulk.lieIn(0, 24);
    case Field::DaySunHours:
        return bulk.lieIn(0, 24);
    default:
        return kindOf(column.field) != Kind::Depth || isPlausibleDepth(column, bulk, unit);
    }
}

} // namespace

bool isPlausible(const Column& column) {
    const Bulk bulk(column.values);
    const bool oneWay = isKnown(column.unit) || kindOf(column.field) == Kind::Plain;
    return std::ranges::any_of(
        oneWay ? std::vector{column.unit} : unitsOf(kindOf(column.field)),
        [&](Unit unit) { return (oneWay || !isRate(unit)) && isPlausibleIn(column, bulk, unit); });
}

} // namespace almanac::station
