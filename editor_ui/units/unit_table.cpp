#include "editor_ui/units/unit_table.h"

#include <QStringList>

#include <array>
#include <map>
#include <numbers>

namespace almanac::editor {

namespace {

/// What a size is counted in, where that is the project's own.
enum class Base : std::uint8_t { Fixed, Day, Month, Year, EngineUnit };

struct UnitRow {
    const char* names; ///< A word of three letters or more may also end in "s".
    NamedUnit unit;
    Base base = Base::Fixed;
};

constexpr double inchMetres = 0.0254;
constexpr double mileMetres = 1609.344;
constexpr double nauticalMileMetres = 1852;
constexpr double mercuryPascalsPerMm = 133.322387415;

const std::vector<UnitRow>& unitRows() {
    using enum Dimension;
    static const std::vector<UnitRow> rows{
        {"× x times 倍", {None, 1}},
        {"% percent pct", {None, 0.01}},
        {"‰ permille", {None, 0.001}},
        {"okta", {None, 0.125}},
        {"mm millimetre millimeter 毫米", {Length, 0.001}},
        {"cm centimetre centimeter 厘米", {Length, 0.01}},
        {"dm decimetre decimeter 分米", {Length, 0.1}},
        {"m metre meter 米", {Length, 1}},
        {"km kilometre kilometer 千米 公里", {Length, 1000}},
        {"in inch inches \" 英寸", {Length, inchMetres}},
        {"ft foot feet ' 英尺", {Length, 12 * inchMetres}},
        {"yd yds yard 码", {Length, 36 * inchMetres}},
        {"fathom", {Length, 72 * inchMetres}},
        {"mi mile 英里", {Length, mileMetres}},
        {"nmi nauticalmile 海里", {Length, nauticalMileMetres}},
        {"u uu unit 单位", {Length, 1}, Base::EngineUnit},
        {"kph kmh kmph", {Length, 1000, 0, true}},
        {"mph", {Length, mileMetres, 0, true}},
        {"kn kt kts knot 节", {Length, nauticalMileMetres, 0, true}},
        {"ms msec millisecond 毫秒", {Time, 0.001}},
        {"s sec second 秒 秒钟", {Time, 1}},
        {"min minute m 分 分钟", {Time, 60}},
        {"h hr hrs hour 时 小时", {Time, 3600}},
        {"d day 天 日", {Time, 1}, Base::Day},
        {"w wk week 周 星期", {Time, 7}, Base::Day},
        {"mo month 月 个月", {Time, 1}, Base::Month},
        {"y yr yrs year 年", {Time, 1}, Base::Year},
        {"°c c degc degreec degreesc celsius degreescelsius 摄氏度", {Temperature, 1}},
        {"°f f degf degreef degreesf fahrenheit degreesfahrenheit 华氏度",
         {Temperature, 1 / 1.8, -32 / 1.8}},
        {"k °k kelvin 开 开尔文", {Temperature, 1, -273.15}},
        {"° deg degree 度", {Angle, 1}},
        {"' arcmin 分", {Angle, 1.0 / 60}},
        {"\" arcsec 秒", {Angle, 1.0 / 3600}},
        {"rad radian 弧度", {Angle, 180 / std::numbers::pi}},
        {"turn rev 圈", {Angle, 360}},
        {"pa pascal 帕", {Pressure, 1}},
        {"hpa hectopascal mb mbar millibar 百帕 毫巴", {Pressure, 100}},
        {"kpa kilopascal 千帕", {Pressure, 1000}},
        {"bar 巴", {Pressure, 1e5}},
        {"atm atmosphere", {Pressure, 101325}},
        {"mmhg torr 毫米汞柱", {Pressure, mercuryPascalsPerMm}},
        {"inhg", {Pressure, 25.4 * mercuryPascalsPerMm}},
        {"psi", {Pressure, 6894.757293168}},
        {"lx lux 勒克斯", {Light, 1}},
        {"klx klux", {Light, 1000}},
        {"fc footcandle", {Light, 1 / (144 * inchMetres * inchMetres)}},
    };
    return rows;
}

} // namespace

std::vector<NamedUnit> unitsNamed(const QString& name, const Measures& measures) {
    static const std::multimap<QString, const UnitRow*> byName = [] {
        std::multimap<QString, const UnitRow*> found;
        for (const UnitRow& row : unitRows()) {
            for (const QString& word : QString::fromUtf8(row.names).split(' ')) {
                found.emplace(word, &row);
                if (word.size() >= 3) {
                    found.emplace(word + 's', &row);
                }
            }
        }
        return found;
    }();
    const double year = measures.daySeconds * measures.yearDays;
    const std::array bases{1.0, measures.daySeconds, year / measures.months, year,
                           measures.metresPerUnit};
    std::vector<NamedUnit> units;
    for (auto [at, end] = byName.equal_range(name); at != end; ++at) {
        units.push_back(at->second->unit);
        units.back().size *= bases[static_cast<std::size_t>(at->second->base)];
    }
    return units;
}

} // namespace almanac::editor
