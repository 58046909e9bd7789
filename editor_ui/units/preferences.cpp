#include "editor_ui/units/preferences.h"

#include <QSettings>

namespace almanac::editor {

namespace {

constexpr auto usUnitsKey = "usUnits";

constexpr double mmPerInch = 25.4;

constexpr UsUnit usUnitRows[] = {
    {"°C", "°F", 1.8, 32},           {"°C/km", "°F/km", 1.8},
    {"m/s", "mph", 3600 / 1609.344}, {"mm", "in", 1 / mmPerInch},
    {"mm/h", "in/h", 1 / mmPerInch}, {"mm/°C/day", "in/°F/day", 1 / mmPerInch / 1.8},
};

} // namespace

std::span<const UsUnit> usUnitTable() { return usUnitRows; }

Preferences::Preferences(QObject* parent)
    : QObject(parent), m_usUnits(QSettings().value(usUnitsKey).toBool()) {}

void Preferences::setUsUnits(bool usUnits) {
    if (usUnits != m_usUnits) {
        m_usUnits = usUnits;
        QSettings().setValue(usUnitsKey, usUnits);
        emit changed();
    }
}

ShownUnit Preferences::shown(std::string_view unit) const {
    for (const UsUnit& us : usUnitRows) {
        if (m_usUnits && us.stored == unit) {
            return {QString::fromUtf8(us.symbol), us.factor, us.offset};
        }
    }
    return {QString::fromUtf8(unit)};
}

} // namespace almanac::editor
