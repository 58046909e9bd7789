#include "plugins/importers/station/units.h"

#include <QRegularExpression>

namespace almanac::station {

namespace {

struct UnitInfo {
    Quantity measures;
    const char* spelling;
    double scale = 1;
    double zero = 0;
};

/// In the order of Unit, from TenthsCelsius to Tenths.
constexpr std::array<UnitInfo, 16> unitTable{{
    {Quantity::Mean, R"((?:0[.,]1|tenths(?: of)?) ?(?:DEGREES)?c(?:elsius)?)", 0.1},
    {Quantity::Mean, "(?:DEGREES)?c(?:elsius)?"},
    {Quantity::Mean, "(?:DEGREES)?f(?:ahrenheit)?", 1 / 1.8, 32},
    {Quantity::Mean, "k(?:elvin)?", 1, 273.15},
    {Quantity::Precipitation, R"((?:0[.,]1|tenths(?: of)?) ?mm)", 0.1},
    {Quantity::Precipitation, "mm(?:/day)?|millimet(?:re|er)s?|毫米"},
    {Quantity::Precipitation, "cm", 10},
    {Quantity::Precipitation, R"(inch(?:es)?|in(?! +[\w°%])|")", 25.4},
    {Quantity::Wind, R"((?:0[.,]1|tenths(?: of)?) ?m/s)", 0.1},
    {Quantity::Wind, "m/?s|mps"},
    {Quantity::Wind, "km/?h|kph", 1 / 3.6},
    {Quantity::Wind, "mp/?h", 0.44704},
    {Quantity::Wind, "kn|kts?|knots?", 0.514444},
    {Quantity::Humidity, "%|percent|pct", 0.01},
    {Quantity::Humidity, "oktas?", 0.125},
    {Quantity::Humidity, "tenths", 0.1},
}};

/// Each unit is a group, numbered as in Unit. "in °C" is one phrase.
const QRegularExpression& unitPattern() {
    static const QRegularExpression pattern = [] {
        QStringList groups;
        for (const UnitInfo& unit : unitTable) {
            groups << '(' + QString::fromUtf8(unit.spelling) + ')';
        }
        // A masculine ordinal, often typed for a degree sign, is an "o" in plain text.
        const QString all = groups.join('|').replace("DEGREES", "deg(?:rees?)? ?|[°o] ?");
        return QRegularExpression("(?<![a-z/])(?:in +)?(?:" + all + ")(?![a-z/])",
                                  QRegularExpression::CaseInsensitiveOption);
    }();
    return pattern;
}

Quantity alike(Quantity quantity) {
    if (quantity == Quantity::Low || quantity == Quantity::High) {
        return Quantity::Mean;
    }
    return quantity == Quantity::Cloud ? Quantity::Humidity : quantity;
}

} // namespace

Unit findUnit(const QString& text, Quantity quantity) {
    for (const QRegularExpressionMatch& match : unitPattern().globalMatch(text)) {
        const int number = match.lastCapturedIndex();
        if (unitTable.at(static_cast<std::size_t>(number) - 1).measures == alike(quantity)) {
            return static_cast<Unit>(number);
        }
    }
    return Unit::Unstated;
}

QString withoutUnits(QString text) { return text.remove(unitPattern()); }

double converted(double value, Unit unit) {
    if (unit == Unit::Unstated) {
        return value;
    }
    const UnitInfo& info = unitTable.at(static_cast<std::size_t>(unit) - 1);
    return (value - info.zero) * info.scale;
}

} // namespace almanac::station
