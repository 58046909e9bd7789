#include "plugins/importers/station/units.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace almanac::station {

namespace {

struct UnitInfo {
    Kind kind;
    const char* key;
    const char* label;
    const char* spelling;
    double scale = 1;
    double zero = 0;
    double hours = 0;
};

/// In the order of Unit, from TenthsCelsius to Fraction.
constexpr std::array<UnitInfo, 27> unitTable{{
    {Kind::Degrees, "0.1C", "0.1 °C", "TENTHS(?:DEGREES)?c(?:elsius)?", 0.1},
    {Kind::Degrees, "C", "°C", "(?:DEGREES)?c(?:elsius)?"},
    {Kind::Degrees, "F", "°F", "(?:DEGREES)?f(?:ahrenheit)?", 1 / 1.8, 32},
    {Kind::Degrees, "K", "K", "k(?:elvin)?", 1, 273.15},
    {Kind::Depth, "0.1mm", "0.1 mm", "TENTHS(?:mm|millimet(?:re|er)s?)", 0.1},
    {Kind::Depth, "mm", "mm", "MILLIS"},
    {Kind::Depth, "cm", "cm", "cm", 10},
    {Kind::Depth, "in", QT_TRANSLATE_NOOP("Column", "inches"), R"(inch(?:es)?|in(?! +[\w°%])|")",
     25.4},
    {Kind::Depth, "0.01in", "0.01 in", "(?:0[.,]01|1/100|hundredths(?: of(?: an)?)?) ?INCHES",
     0.254},
    // Elsewhere than by itself, it tells how high the instrument stands.
    {Kind::Depth, "m", "m", R"((?:^|(?<=[(\[]|· ))(?:(?-i:m)|met(?:re|er)s?)(?= *(?:[)\]]|$)))",
     1000},
    {Kind::Depth, "mm/s", "mm/s", "MILLISPER(?:s|sec|second)INVERSE", 1, 0, 1.0 / 3600},
    {Kind::Depth, "mm/h", "mm/h", "MILLISPERHOUR", 1, 0, 1},
    {Kind::Depth, "mm/day", "mm/d", "MILLISPER(?:d|day|24 ?h|tag|jour|d[ií]a|日)INVERSE", 1, 0, 24},
    {Kind::Depth, "mm/month", "mm/mo", "MILLISPER(?:mo|mon|month|月)INVERSE", 1, 0,
     hoursAYear / 12},
    {Kind::Depth, "in/h", "in/h", "INCHESPERHOUR", 25.4, 0, 1},
    {Kind::Depth, "in/day", "in/d", "INCHESPER(?:d|day)INVERSE", 25.4, 0, 24},
    {Kind::Speed, "0.1m/s", "0.1 m/s", "TENTHSm/s", 0.1},
    {Kind::Speed, "m/s", "m/s", "(?:m|met(?:re|er)s)PER(?:s|sec|second)INVERSE|mp?s"},
    {Kind::Speed, "km/h", "km/h", "(?:km|kilomet(?:re|er)s)PERHOUR|kmp?h|kph", 1 / 3.6},
    {Kind::Speed, "mph", "mph", "mp/?h|mi(?:les)?PERHOUR", 0.44704},
    {Kind::Speed, "knots", QT_TRANSLATE_NOOP("Column", "knots"), "kn|kts?|knots?", 0.514444},
    {Kind::Speed, "ft/s", "ft/s", "(?:ft|feet)PER(?:s|sec|second)INVERSE|fps", 0.3048},
    {Kind::Speed, "Bft", "Bft", "bft|beaufort"},
    {Kind::Share, "%", "%", "%|percent|pct", 0.01},
    {Kind::Share, "oktas", QT_TRANSLATE_NOOP("Column", "oktas"), "o[kc]tas?", 0.125},
    {Kind::Share, "tenths", QT_TRANSLATE_NOOP("Column", "tenths"), "tenths|10分比", 0.1},
    {Kind::Share, "fraction", QT_TRANSLATE_NOOP("Column", "0 to 1"), "fraction"},
}};

const UnitInfo& infoOf(Unit unit) { return unitTable.at(static_cast<std::size_t>(unit) - 1); }

/// Each unit is a group, numbered as in Unit. "in °C" is one phrase.
const QRegularExpression& unitPattern() {
    static const QRegularExpression pattern = [] {
        QStringList groups;
        for (const UnitInfo& unit : unitTable) {
            groups << '(' + QString::fromUtf8(unit.spelling) + ')';
        }
        // A masculine ordinal, often typed for a degree sign, is an "o" in plain text.
        const QString all =
            groups.join('|')
                .replace("DEGREES", R"((?:deg(?:rees?)?|grad(?:en)?|[°o]) ?)")
                .replace("TENTHS", "(?:0[.,]1|1/10|tenths(?: of(?: a)?)?) ?")
                .replace("MILLIS",
                         R"((?:mm|millimet(?:re|er)s?|(?:l|kg)(?:/m\^?2| m\^?[-−]2)|毫米|мм))")
                .replace("INCHES", "in(?:ch(?:es)?)?")
                .replace("HOUR", "(?:h|hr|hour)INVERSE")
                .replace("INVERSE", R"((?:\^?[-−]1)?)")
                .replace("PER", R"((?: ?/ ?| per | (?=[a-z]+\^?[-−]1)))");
        // The first part of a rate is no unit by itself.
        const QString end = R"((?![a-z/]| per | / ?(?:[hds]|hr|hour|day|month)\b| [a-z]+\^?[-−]1))";
        return QRegularExpression("(?<![a-z/])(?:in +)?(?:" + all + ')' + end,
                                  QRegularExpression::CaseInsensitiveOption);
    }();
    return pattern;
}

} // namespace

std::vector<Unit> unitsOf(Kind kind) {
    std::vector<Unit> units;
    for (std::size_t index = 0; index < unitTable.size(); ++index) {
        if (unitTable[index].kind == kind) {
            units.push_back(static_cast<Unit>(index + 1));
        }
    }
    return units;
}

plugin::Question::Choice namesOf(Unit unit) {
    return {infoOf(unit).key, QCoreApplication::translate("Column", infoOf(unit).label)};
}

Unit findUnit(const QString& text, Kind kind) {
    for (const QRegularExpressionMatch& match : unitPattern().globalMatch(text)) {
        if (const auto unit = static_cast<Unit>(match.lastCapturedIndex());
            infoOf(unit).kind == kind) {
            return unit;
        }
    }
    return Unit::Unstated;
}

QString withoutUnits(QString text) { return text.remove(unitPattern()); }

double hoursOf(Unit rate) { return infoOf(rate).hours; }

double converted(double value, Unit unit) {
    if (unit == Unit::Beaufort) {
        // The scale's definition: 0.836 m/s times the force to the power of 1.5.
        return 0.836 * value * std::sqrt(std::abs(value));
    }
    return isKnown(unit) ? (value - infoOf(unit).zero) * infoOf(unit).scale : value;
}

} // namespace almanac::station
