#include "plugins/importers/station/headings.h"

#include "plugins/tables/words.h"

namespace almanac::station {

namespace {

struct KnownName {
    Field field;
    const char* pattern;
    Unit unit = Unit::Unstated;
};

/// The better names come first. A pattern matches a whole heading, in lower case with nothing
/// between its words. One that holds more, as "apparent temperature" does, is something else.
constexpr auto knownNames = std::to_array<KnownName>({
    {Field::High, "t2mmax|txk|mnmax", Unit::Celsius},
    {Field::Low, "t2mmin|tnk|mnmin", Unit::Celsius},
    {Field::Mean, "tmk|meant", Unit::Celsius},
    {Field::Precipitation, "prectot(corr)?", Unit::MmPerDay},
    {Field::Precipitation, "rsk", Unit::Mm},
    {Field::Rain, "rain1h", Unit::Mm},
    {Field::SnowWater, "snow1h", Unit::Mm},
    {Field::High,
     "MEAN?dailymax(imum)?TEMP?|USUAL(highs?TEMP?|hiTEMP|TEMPhigh)|tx|平均高温|日最高AIRの平均"},
    {Field::Low, "MEAN?dailymin(imum)?TEMP?|USUAL(lows?TEMP?|TEMPlow)|tn|平均低温|日最低AIRの平均"},
    {Field::High, "(平均)?日?最高AIR|최고기온"},
    {Field::Low, "(平均)?日?最低AIR|최저기온"},
    {Field::High, "USUAL(TEMP?max(im(um|a))?|max(imum)?TEMP)|temperature2mmax.+"},
    {Field::Low, "USUAL(TEMP?min(im(um|a))?|min(imum)?TEMP)|temperature2mmin.+"},
    {Field::High, "maxtp", Unit::Celsius},
    {Field::Low, "mintp", Unit::Celsius},
    {Field::Mean,
     "USUALTEMPMEAN?|daily(MEAN)|OUTTEMP|TEMPOUT|tg|tmed|(日?平均|日均)?AIR|(평균)?기온"},
    {Field::Mean, "MEAN|temperature2mmean.+"},
    {Field::WetDays,
     "USUAL(numberof)?(precipitation|precip|wet)days|USUALdays(with|of)precipitation|平均降水天数"},
    {Field::WetDays,
     "USUAL(numberof)?(rainy?|rainfall)days|USUAL(numberof)?days(with|of)rain(fall)?"},
    {Field::Precipitation,
     "USUAL(precip(itation)?(rainfall)?|prcp|prec|precp|pcpn?|ppt|rr)SUM|precipitationsum.+|"
     "niederschlag|precipitaci[oó]n|précipitations|(平均|日)?降水量(の合計)?|일?강수량"},
    {Field::Rain, "USUALrain(fall)?SUM|日?降?雨量"},
    {Field::Showers, "showersSUM"},
    {Field::SnowWater, "USUALsnow(fall)?water(equivalent)?SUM"},
    {Field::Snowfall, "USUAL(snowfall|newsnow|snow)SUM|降雪量(合計)?"},
    {Field::Humidity, "USUAL((rel(ative)?)?humidity(2m)?|rh(2m|um)?)MEAN?|OUThum(idity)?|rhav|upm|"
                      "(平均)?(相[对對対])?[湿溼濕]度|(평균)?상대습도"},
    {Field::Cloud, "cldc|clamt", Unit::Oktas},
    {Field::Cloud, "USUALcloud(s|iness|cover|amount)?MEAN?|acmh"},
    {Field::Cloud, "acsh"},
    {Field::Cloud, "(平均|[總总])?[雲云]量", Unit::Tenths},
    {Field::Wind, "awnd", Unit::MetresOrMiles},
    {Field::Wind, "wspd", Unit::KilometresOrMiles},
    {Field::Wind, "wdsp", Unit::Knots},
    {Field::Wind, "USUALwind(speed)?(10m)?MEAN?|(平均)?[風风]速|(평균)?풍속"},
    {Field::WindFrom, "USUALwinddir(ection)?(10m)?(dominant)?|wd?dir|awdr|(最多)?[風风]向"},
    {Field::WindFrom, "wdf2"},
    {Field::Fog, "wt02"},
    {Field::Mist, "wt01"},
    {Field::Thunder, "wt03"},
    {Field::Conditions, "weather(code)?|conditions?"},
    {Field::MonthSunHours, "MEAN?monthlysunshinehours|sun|月均日照时数"},
    {Field::DaySunHours, "MEAN?dailysunshinehours"},
    {Field::Date,
     "(local|obs|observation)?date(time)?|(mess)?datum|fecha|yyyymmdd|日期|年月日?時?"},
    {Field::Date, "time(stamp)?|valid(time)?|[觀观][測测][時时][間间]"},
    {Field::Year, "year|yyyy|yr|年份?"},
    {Field::Month, "month|mm|mo|月份?"},
    {Field::Day, "day|dd|dy|日"},
    {Field::DayOfYear, "dayofyear|doy"},
    {Field::Hour, "hour|hh|hr|[時时]"},
    {Field::Minute, "minute"},
    {Field::Station, "station|stations?(id|number|code)|stn|staid|(location|climate|site)id"},
    {Field::Name, "(station|location|site|city)?name|location|city|site|place|town"},
    {Field::Latitude, "lat(itude)?"},
    {Field::Longitude, "lon(g|gitude)?|lng"},
    {Field::Elevation, "elev(ation)?|alt(itude)?"},
    {Field::Flag, "q(uality)?flag|attributes|品質情報"},
    {Field::Report, "reportt[yp]+e"},
    {Field::Element, "element|datatype"},
    {Field::Value, "(data)?value"},
});

const std::vector<QRegularExpression>& namePatterns() {
    static const auto patterns = [] {
        std::vector<QRegularExpression> all;
        for (const KnownName& name : knownNames) {
            QByteArray pattern(name.pattern);
            pattern
                .replace("TEMP", "(?:(?:air|drybulb)?(?:temp(?:erat(?:ures?|ura|ur))?|t)(?:2m)?)")
                .replace("USUAL", "(?:MEAN?(?:daily|hourly|monthly)?(?:total)?MEAN?)")
                .replace("MEAN", "(?:mean|average|avg|ave|normal)")
                .replace("OUT", "(?:out(?:side|door)?)")
                .replace("SUM", "(?:sum|total|amount|24h)?")
                .replace("AIR", "(?:[气氣気][温溫]|[温溫]度)");
            all.push_back(tables::wholly(pattern.constData()));
        }
        return all;
    }();
    return patterns;
}

QString wordsOf(QString text) {
    static const QRegularExpression hump(R"((?<=[a-z]{2})(?=[A-Z]))");
    return text.replace(hump, " ").replace('_', ' ').toLower();
}

/// "Precipitation (%)" is a chance, and "Rain (hours)" a time.
bool hasForeignUnit(const QString& words, Field field) {
    static const QRegularExpression aside(R"([(\[]([^)\]]+)[)\]])");
    static const auto time = tables::wholly("days|h|hours?|hrs?|min(ute)?s|s");
    const QString unit = aside.match(words).captured(1);
    return kindOf(field) != Kind::Plain && findUnit(words, kindOf(field)) == Unit::Unstated &&
           !unit.isEmpty() && (withoutUnits(unit).isEmpty() || time.match(unit).hasMatch());
}

} // namespace

Heading readHeading(const QString& text) {
    static const QRegularExpression asides(R"(\(.*?\)|\[.*?\]|[≥>].*)");
    // What could not be decoded stays, as it may be any word. Before a unit, it is a degree sign.
    static const QRegularExpression filler(R"([^\p{L}\p{N}\x{FFFD}])");
    static const QRegularExpression lostDegree(R"(\x{FFFD}(?=[cf]\b))");
    // Even as an aside, these make it something else than the weather.
    static const QRegularExpression other(R"([(\[](?:records?|departure|anomaly|indoor|inside)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (text.isEmpty() || text.size() > 120 || text.contains(other)) {
        return {};
    }
    const QString words = wordsOf(text).replace(lostDegree, "°");
    const QString bare = QString(words).remove(asides);
    // An aside may be a part of the name: "Temperature (max)".
    QStringList spellings{bare == words ? words : withoutUnits(words), bare, withoutUnits(bare)};
    spellings.replaceInStrings(filler, {}).removeDuplicates();
    for (const QString& tried : spellings) {
        for (std::size_t rank = 0; rank < knownNames.size(); ++rank) {
            if (const KnownName& name = knownNames[rank];
                namePatterns()[rank].match(tried).hasMatch() &&
                !hasForeignUnit(words, name.field)) {
                return {name.field, name.unit, static_cast<int>(rank)};
            }
        }
    }
    return {};
}

QString looseHeading(QString text) {
    static const QRegularExpression aside(R"([(\[].*)");
    return tables::looseName(text.remove(aside));
}

Unit unitInHeading(const QString& text, Field field) {
    return findUnit(wordsOf(text), kindOf(field));
}

QString unknownUnitIn(const QString& text, Field field) {
    static const QRegularExpression aside(R"((?|[(\[]([^)\]]*\p{L}[^)\]]*)[)\]]|· (\S+/\S+)$))");
    static const auto harmless = tables::wholly(
        R"(deg(rees?)?|mean|av(g|e|erage)|m(ax|in)(imum)?|high|low|total|sum|daily|hourly|monthly|)"
        R"(normal|air|rel(ative)?|obs(erved)?|actual|out(side|door)|(at )?[\d.:]+ ?([ap]?m|h|utc))");
    const QString unit = aside.match(text).captured(1).trimmed();
    const bool isUnknown = kindOf(field) != Kind::Plain && !isUndecoded(unit) &&
                           unitInHeading(text, field) == Unit::Unstated &&
                           !harmless.match(unit).hasMatch() && !isMeasure(readHeading(unit).field);
    return isUnknown ? unit : QString();
}

bool isHeadedNormal(const QString& text) {
    static const QRegularExpression normal(
        R"(normal|climatolog|long.?term|平年|\d{4} ?[-–] ?\d{4})",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(normal);
}

} // namespace almanac::station
