#include "plugins/importers/station/fields.h"

#include <QCoreApplication>

namespace almanac::station {

namespace {

struct FieldInfo {
    const char* key;
    const char* label;
    Kind kind = Kind::Plain;
    std::optional<Quantity> quantity{};
};

const FieldInfo& infoOf(Field field) {
    using enum Kind;
    using Q = Quantity;
    // In the order of Field.
    static constexpr auto table = std::to_array<FieldInfo>({
        {"none", QT_TRANSLATE_NOOP("Column", "Not used")},
        {"temperature", QT_TRANSLATE_NOOP("Column", "Temperature"), Degrees, Q::Mean},
        {"low", QT_TRANSLATE_NOOP("Column", "Daily low"), Degrees, Q::Low},
        {"high", QT_TRANSLATE_NOOP("Column", "Daily high"), Degrees, Q::High},
        {"precipitation", QT_TRANSLATE_NOOP("Column", "Precipitation"), Depth, Q::Precipitation},
        {"rain", QT_TRANSLATE_NOOP("Column", "Rain alone"), Depth, Q::Precipitation},
        {"showers", QT_TRANSLATE_NOOP("Column", "Showers"), Depth, Q::Precipitation},
        {"snowfall", QT_TRANSLATE_NOOP("Column", "Snowfall"), Depth, Q::Precipitation},
        {"snow_water", QT_TRANSLATE_NOOP("Column", "Snow, as water"), Depth, Q::Precipitation},
        {"humidity", QT_TRANSLATE_NOOP("Column", "Humidity"), Share, Q::Humidity},
        {"cloud", QT_TRANSLATE_NOOP("Column", "Cloud cover"), Share, Q::Cloud},
        {"wind", QT_TRANSLATE_NOOP("Column", "Wind speed"), Speed, Q::Wind},
        {"wind_direction", QT_TRANSLATE_NOOP("Column", "Wind direction"), Plain, Q::WindFrom},
        {"fog", QT_TRANSLATE_NOOP("Column", "Fog"), Plain, Q::Fog},
        {"mist", QT_TRANSLATE_NOOP("Column", "Mist"), Plain, Q::Mist},
        {"thunder", QT_TRANSLATE_NOOP("Column", "Thunder"), Plain, Q::Thunder},
        {"wet_days", QT_TRANSLATE_NOOP("Column", "Wet days"), Plain, Q::Wet},
        {"sunshine", QT_TRANSLATE_NOOP("Column", "Sun, hours a month")},
        {"daily_sunshine", QT_TRANSLATE_NOOP("Column", "Sun, hours a day")},
        {"conditions", QT_TRANSLATE_NOOP("Column", "Weather code")},
        {"date", QT_TRANSLATE_NOOP("Column", "Date")},
        {"year", QT_TRANSLATE_NOOP("Column", "Year")},
        {"month", QT_TRANSLATE_NOOP("Column", "Month")},
        {"day", QT_TRANSLATE_NOOP("Column", "Day")},
        {"day_of_year", QT_TRANSLATE_NOOP("Column", "Day of the year")},
        {"hour", QT_TRANSLATE_NOOP("Column", "Time of day")},
        {"minute", QT_TRANSLATE_NOOP("Column", "Minute")},
        {"station", QT_TRANSLATE_NOOP("Column", "Station")},
        {"name", QT_TRANSLATE_NOOP("Column", "Station's name")},
        {"latitude", QT_TRANSLATE_NOOP("Column", "Latitude")},
        {"longitude", QT_TRANSLATE_NOOP("Column", "Longitude")},
        {"elevation", QT_TRANSLATE_NOOP("Column", "Elevation")},
        {"flag", QT_TRANSLATE_NOOP("Column", "Quality flag")},
        {"report", QT_TRANSLATE_NOOP("Column", "Kind of report")},
        {"element", ""},
        {"value", ""},
    });
    static_assert(table.size() == static_cast<std::size_t>(Field::Value) + 1);
    return table.at(static_cast<std::size_t>(field));
}

} // namespace

Kind kindOf(Field field) { return infoOf(field).kind; }

std::optional<Quantity> quantityOf(Field field) { return infoOf(field).quantity; }

QString keyOf(Field field) { return infoOf(field).key; }

QString labelOf(Field field) { return QCoreApplication::translate("Column", infoOf(field).label); }

} // namespace almanac::station
