#include "plugins/importers/daily/sources.h"

#include <QRegularExpression>

#include <algorithm>

namespace almanac::station {

namespace {

/// As the legend of KNMI's daily, hourly and rain gauge files has them. Its other names are those
/// of other things: RH is no humidity, nor DD a day.
std::optional<Heading> knmiHeading(const QString& heading) {
    using enum Field;
    static const std::map<QString, Heading> names{
        {"TG", {Mean, Unit::TenthsCelsius}},
        {"T", {Mean, Unit::TenthsCelsius}},
        {"TN", {Low, Unit::TenthsCelsius}},
        {"TX", {High, Unit::TenthsCelsius}},
        {"RH", {Precipitation, Unit::TenthsMm}},
        {"RD", {Precipitation, Unit::TenthsMm}},
        {"UG", {Humidity, Unit::Percent}},
        {"U", {Humidity, Unit::Percent}},
        {"NG", {Cloud, Unit::Oktas}},
        {"N", {Cloud, Unit::Oktas}},
        {"FG", {Wind, Unit::TenthsMetresPerSecond}},
        {"FH", {Wind, Unit::TenthsMetresPerSecond}},
        {"FF", {Wind, Unit::TenthsMetresPerSecond, 1}},
        {"DDVEC", {WindFrom}},
        {"DD", {WindFrom}},
        {"M", {Fog}},
        {"O", {Thunder}},
        {"H", {Hour}},
    };
    const auto found = names.find(heading.toUpper());
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Source sourceOf(const QStringList& headings) {
    const QString all = ',' + headings.join(',') + ',';
    const auto has = [&](const char* pattern) {
        return all.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const bool knmiNames = has(",(TG|TN|TX|UG|FG|DDVEC|RD),") || (has(",T,") && has(",(U|FH|FF),"));
    if ((has(R"(\bSTN,)") && has(",YYYYMMDD,") && (knmiNames || has(",(T|RH),"))) ||
        (has(",TG,") && has(",(UG|FG|DDVEC),"))) {
        return Source::Knmi;
    }
    constexpr auto marks = std::to_array<std::pair<Source, const char*>>({
        {Source::Cwa, "觀測時間|,ObsTime,"},
        {Source::Jma, ",年月|気温|の合計"},
        {Source::Lcd, ",(HourlyDryBulbTemperature|DailyM(ax|in)imumDryBulbTemperature),"},
        {Source::MetEireann, ",ind,"},
        {Source::OpenMeteo, R"(,temperature_2m|,(rain|snowfall)_sum|,time,.*snowfall \()"},
        {Source::VisualCrossing, ",datetime,(.*,)?tempmax,"},
    });
    const auto found =
        std::ranges::find_if(marks, [&](const auto& mark) { return has(mark.second); });
    return found == marks.end() ? Source::Any : found->first;
}

std::optional<Heading> headingOf(Source source, const QString& heading) {
    if (source == Source::Knmi) {
        return knmiHeading(heading);
    }
    if (source == Source::Lcd && heading.endsWith("WindSpeed") &&
        readHeading(heading).field == Field::Wind) {
        return Heading{Field::Wind, Unit::MetresOrMiles};
    }
    // A month's figures stand among the days, and a day's wind speed is its highest.
    if ((source == Source::Lcd && heading.startsWith("Monthly")) ||
        (source == Source::VisualCrossing && heading == u"windspeed")) {
        return Heading{};
    }
    return std::nullopt;
}

bool flagFails(FlagKind kind, QStringView flag, Field field, bool monthly) {
    if (flag.isEmpty()) {
        return false;
    }
    switch (kind) {
    case FlagKind::Attributes: {
        // Measurement, quality, source and time. A month's begin with its count of missing days.
        const QList<QStringView> parts = flag.split(u',');
        return parts.size() >= (monthly ? 4 : 3) && !parts[monthly ? 2 : 1].trimmed().isEmpty();
    }
    case FlagKind::JmaQuality:
        // 8 is normal, and 5 lacks few enough readings to count as normal.
        return flag != u"8" && flag != u"5";
    case FlagKind::Indicator:
        // For a temperature it is "not available". The others tell of signs, traces and estimates.
        return flag == u"4" && kindOf(field) == Kind::Degrees;
    case FlagKind::Mark:
    case FlagKind::Unknown:
        break;
    }
    return flag != u"0" && flag != u"NA";
}

bool isMarkedDoubtful(Source source, QStringView cell) {
    if (cell.size() < 2) {
        return false;
    }
    // NOAA's suspect value, and JMA's from too few readings or in doubt.
    const QChar before = cell[cell.size() - 2];
    return (cell.back() == 's' && (before.isDigit() || cell == u"Ts")) || cell.back() == ']' ||
           (cell.back() == '#' && source == Source::Jma);
}

std::optional<double> codedValue(Source source, Field field, Unit unit, QStringView cell) {
    if (kindOf(field) == Kind::Depth) {
        // China's stations put 30, 31 or 32 before an amount of snow, sleet or dew.
        const int code = cell.size() == 5 && cell.front() == '3' ? cell.toInt() : 0;
        if (code >= 30000 && code < 32700 && unit == Unit::TenthsMm) {
            return code % 1000;
        }
        const bool isTrace =
            code == 32700 ||
            (cell == u"-1" && (source == Source::Knmi || unit == Unit::TenthsMm)) ||
            (cell == u"-9.8" && source == Source::Cwa);
        const bool isNone = source == Source::Jma && cell.startsWith(u"--");
        return isTrace || isNone ? std::optional(0.0) : std::nullopt;
    }
    if (source == Source::Knmi && field == Field::WindFrom && (cell == u"0" || cell == u"990")) {
        return unmeasured; // A calm, or a variable wind.
    }
    if (source == Source::Knmi && field == Field::Cloud && cell == u"9") {
        return 8; // The sky cannot be seen.
    }
    if (source == Source::Jma && field == Field::Cloud && (cell == u"0+" || cell == u"10-")) {
        return cell.chopped(1).toDouble();
    }
    return std::nullopt;
}

bool tellsOf(Quantity event, const QString& conditions) {
    const int code = conditions.toInt();
    const auto says = [&](const char* word) {
        return conditions.contains(word, Qt::CaseInsensitive);
    };
    if (event == Quantity::Thunder) {
        return (code >= 95 && code <= 99) || says("thunder");
    }
    return event == Quantity::Fog ? code == 45 || code == 48 : says("fog") || says("mist");
}

} // namespace almanac::station
