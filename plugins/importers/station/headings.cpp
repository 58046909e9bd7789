#include "plugins/importers/station/headings.h"

#include "plugins/tables/words.h"

namespace almanac::station {

namespace {

struct Name {
    Heading heading;
    QRegularExpression pattern;
};

/// The patterns match a whole heading, in lower case with nothing between its words. A heading
/// that holds more, as "apparent temperature" and "record high" do, is something else.
std::vector<Name> knownNames() {
    using enum Quantity;
    std::vector<Name> names;
    const auto add = [&](Heading heading, QByteArray pattern) {
        pattern.replace("TEMP", "(?:(?:air)?(?:temp(?:erat(?:ures?|ura|ur))?|t)(?:2m)?)")
            .replace("USUAL", "(?:MEAN?(?:daily|monthly)?(?:total)?MEAN?)")
            .replace("MEAN", "(?:mean|average|avg|ave|normal)")
            .replace("SUM", "(?:sum|total|amount|24h)?");
        heading.rank = static_cast<int>(names.size());
        names.push_back({heading, tables::wholly(pattern.constData())});
    };
    const auto measure = [&](Quantity quantity, const char* pattern, Unit unit = Unit::Unstated) {
        add({Field::Measure, quantity, 0, unit}, pattern);
    };
    measure(High, "t2mmax|txk", Unit::Celsius);
    measure(Low, "t2mmin|tnk", Unit::Celsius);
    measure(Mean, "tmk", Unit::Celsius);
    measure(Precipitation, "prectot(corr)?|rsk", Unit::Mm);
    measure(High, "MEAN?dailymax(imum)?TEMP?|USUAL(highs?TEMP?|TEMPhigh)|tx|最高气温|平均高温");
    measure(Low, "MEAN?dailymin(imum)?TEMP?|USUAL(lows?TEMP?|TEMPlow)|tn|最低气温|平均低温");
    measure(High, "USUAL(TEMP?max(im(um|a))?|max(imum)?TEMP)|temperature2mmax.+");
    measure(Low, "USUAL(TEMP?min(im(um|a))?|min(imum)?TEMP)|temperature2mmin.+");
    measure(Mean, "USUALTEMPMEAN?|daily(MEAN)|tg|tmed|平均气温|日均气温");
    measure(Mean, "MEAN|temperature2mmean.+");
    measure(Wet, "USUAL(numberof)?(precipitation|precip|wet)days|USUALdays(with|of)precipitation|"
                 "平均降水天数");
    measure(Wet, "USUAL(numberof)?(rainy?|rainfall)days|USUAL(numberof)?days(with|of)rain(fall)?");
    measure(Precipitation,
            "USUAL(precip(itation)?(rainfall)?|prcp|prec|pcpn?|ppt|rr)SUM|"
            "precipitationsum.+|niederschlag|precipitaci[oó]n|précipitations|(平均)?降水量");
    measure(Precipitation, "USUALrain(fall)?SUM");
    measure(Humidity, "USUAL((rel(ative)?)?humidity(2m)?|rh(2m|um)?)MEAN?|rhav|upm|平均相对湿度");
    measure(Cloud, "cldc", Unit::Oktas);
    measure(Cloud, "USUALcloud(s|iness|cover|amount)?MEAN?|acmh|acsh");
    measure(Wind, "awnd", Unit::MetresOrMiles);
    measure(Wind, "wspd", Unit::KilometresOrMiles);
    measure(Wind, "USUALwind(speed)?(10m)?MEAN?");
    measure(WindFrom, "USUALwinddir(ection)?(10m)?(dominant)?|wdir|wdf2");
    measure(Fog, "wt02");
    measure(Mist, "wt01");
    measure(Thunder, "wt03");
    add({Field::Conditions}, "weather(code)?|conditions?");
    add({Field::MonthSunHours}, "MEAN?monthlysunshinehours|月均日照时数");
    add({Field::DaySunHours}, "MEAN?dailysunshinehours");
    add({Field::Date}, "(local|obs|observation)?date(time)?|(mess)?datum|fecha|yyyymmdd|日期");
    add({Field::Date}, "time(stamp)?|valid(time)?");
    add({Field::Year}, "year|yyyy|yr");
    add({Field::Month}, "month|mm|mo");
    add({Field::Day}, "day|dd|dy");
    add({Field::DayOfYear}, "dayofyear|doy");
    add({Field::Hour}, "hour|hh|hr");
    add({Field::Station}, "stations?(id|number|code)?|stn|staid|(location|climate|site)id");
    add({Field::Name}, "(station|location|site|city)?name|location|city|site|place|town");
    add({Field::Latitude}, "lat(itude)?");
    add({Field::Longitude}, "lon(g|gitude)?|lng");
    add({Field::Elevation}, "elev(ation)?|altitude");
    return names;
}

} // namespace

Heading readHeading(const QString& text) {
    static const std::vector<Name> names = knownNames();
    static const QRegularExpression hump(R"((?<=[a-z]{2})(?=[A-Z]))");
    static const QRegularExpression asides(R"(\(.*?\)|\[.*?\]|[≥>].*)");
    static const QRegularExpression filler(R"([^\p{L}\p{N}])");
    if (text.size() > 120) {
        return {};
    }
    const QString words = QString(text).replace(hump, " ").replace('_', ' ').toLower();
    const QString bare = QString(words).remove(asides);
    for (const QString& tried : {QString(bare).remove(filler), withoutUnits(bare).remove(filler)}) {
        for (const Name& name : names) {
            if (name.pattern.match(tried).hasMatch()) {
                Heading heading = name.heading;
                const Unit stated = findUnit(words, heading.quantity);
                heading.unit = stated == Unit::Unstated ? heading.unit : stated;
                return heading;
            }
        }
    }
    return {};
}

} // namespace almanac::station
