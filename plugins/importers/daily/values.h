#pragma once

#include "plugins/importers/daily/moments.h"

namespace almanac::station {

/// Fills in the values of the table's measures, by their source's flags and codes, and tells how
/// often each was measured.
Problems readValues(Findings& findings, const Sheet& sheet, const MeasureReader& numbers,
                    DatedTable& dated);

/// A column of conditions has one of these bits for fog, mist and thunder.
constexpr unsigned eventBit(Quantity event) {
    return 1U << (static_cast<unsigned>(event) - static_cast<unsigned>(Quantity::Fog));
}
constexpr std::array events{Quantity::Fog, Quantity::Mist, Quantity::Thunder};

} // namespace almanac::station
