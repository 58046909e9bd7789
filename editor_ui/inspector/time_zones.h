#pragma once

#include "runtime/time/planet.h"

#include <QStringList>

namespace almanac::editor {

struct ZoneRule {
    double utcOffsetHours = 0;
    std::optional<DaylightSaving> daylightSaving;
    /// False where the zone's clocks change by a rule that a project cannot state, such as a lunar
    /// one; this is then the nearest.
    bool exact = true;
};

const QStringList& zoneNames();
/// As the system's zone database has it for the years from `year` on. None for an unknown name.
std::optional<ZoneRule> zoneRule(const QString& name, int year);

} // namespace almanac::editor
