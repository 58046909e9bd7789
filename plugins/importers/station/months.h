#pragma once

#include "plugins/importers/station/columns.h"

namespace almanac::station {

/// Whether a table of months has a use for it.
constexpr bool isMonthlyMeasure(Field field) {
    return isMeasure(field) && field != Field::WindFrom && !isEvent(field);
}

/// From columns of monthly means and totals, for one year or many. `monthOf` gives the month of a
/// column's row, from 0.
Result<doc::Normals>
normalsFromMonths(const Columns& columns,
                  const std::function<std::size_t(const Column&, std::uint32_t)>& monthOf);

} // namespace almanac::station
