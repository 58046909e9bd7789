#pragma once

#include "editor_ui/units/preferences.h"
#include "editor_ui/units/unit_table.h"

#include <optional>

namespace almanac::doc {
struct Document;
}

/// The one reader of numbers that are typed with a unit.
namespace almanac::editor {

Measures measuresOf(const doc::Document& document);

/// The stored amount for a number in any unit of the shown one's kind: "12 km", "1 h 30 min",
/// "5 ft 6 in", "3.5 °F/1000 ft", "30 per hour". A bare number is in the shown unit.
std::optional<double> readAmount(const QString& text, const ShownUnit& unit,
                                 const Measures& measures = {});
/// Why that gives nothing, if the unit is the reason; otherwise empty.
QString unitRefusal(const QString& text, const ShownUnit& unit, const Measures& measures = {});

/// The unit for bare numbers under a heading that names one of the same kind.
std::optional<ShownUnit> otherUnit(const QString& symbol, const ShownUnit& unit,
                                   const Measures& measures = {});
/// A number with no unit that lies within 1 of 0 is a share, and so takes percentages.
ShownUnit orShare(ShownUnit unit, double min, double max);

} // namespace almanac::editor
