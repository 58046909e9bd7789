#include "editor_ui/timeline/forecast_axes.h"

#include "editor_ui/graph/text/table_reader.h"
#include "editor_ui/graph/text/typed_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace almanac::editor {

namespace {

struct Headings {
    Q_DECLARE_TR_FUNCTIONS(Headings)
};

QRegularExpression headingPattern(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

std::optional<double> readHourOfDay(QString text, double daySeconds) {
    static const auto parted =
        headingPattern(R"(^(\d\d)([0-5]\d)$|^(\d\d?)\.([0-5]\d)(\s*[ap]m)?$)");
    static const auto filler = headingPattern(R"(^hour\s*|\s*(?:o'clock|uhr|时|点)$)");
    text = text.trimmed().remove(filler);
    const std::map<QString, double> named{{"midnight", 0}, {"noon", 0.5}, {"midday", 0.5}};
    if (const auto found = named.find(text.toLower()); found != named.end()) {
        return found->second * daySeconds;
    }
    const auto seconds = readClock(text.replace(parted, QStringLiteral(R"(\1\3:\2\4\5)")));
    return seconds && *seconds <= daySeconds ? seconds : std::nullopt;
}

/// "9-12 am" is not clear, but the start of "1-4 pm" takes the half of the day from its end.
std::optional<HourSpan> readHourRange(const QString& first, const QString& last,
                                      double daySeconds) {
    static const auto half = headingPattern(R"([ap]\.?m\.?$)");
    auto from = readHourOfDay(first, daySeconds);
    auto to = readHourOfDay(last, daySeconds);
    if (!from || !to) {
        return std::nullopt;
    }
    constexpr double noon = 12 * 3600;
    *to += *to <= *from && (*from > daySeconds / 2 || *to == 0 || last.contains(half)) ? daySeconds
                                                                                       : 0;
    if (last.contains(half) && !first.contains(half) && *from <= noon && *from + noon < *to) {
        *from += noon;
    }
    // "06:00-06:59" leaves no minute out.
    *to += std::fmod(*to, 3600) == 59 * 60 ? 60 : 0;
    return *to > *from ? std::optional(HourSpan{*from, *to}) : std::nullopt;
}

void closeHours(std::vector<HourSpan>& hours, double daySeconds) {
    bool even = true;
    for (std::size_t index = 0; index + 1 < hours.size(); ++index) {
        hours[index].to = hours[index].open ? hours[index + 1].from : hours[index].to;
        even = even && hours[index].to - hours[index].from == hours[0].to - hours[0].from;
    }
    if (HourSpan& last = hours.back(); last.open) {
        const double step = hours.size() > 1 ? hours[0].to - hours[0].from : daySeconds / 24;
        const double midnight = (std::floor(last.from / daySeconds) + 1) * daySeconds;
        last.to = std::min(even ? last.from + step : midnight, hours[0].from + daySeconds);
    }
}

/// From 0 for Sunday.
std::optional<int> readWeekday(const QString& text) {
    const QString typed = looseName(text);
    for (const QLocale& locale : {QLocale::c(), QLocale(QLocale::Chinese), QLocale::system()}) {
        for (int day = 1; day <= 7 && typed.size() >= 2; ++day) {
            if (looseName(locale.dayName(day)).startsWith(typed) && !typed.endsWith(u'期')) {
                return day % 7;
            }
            if (looseName(locale.dayName(day, QLocale::ShortFormat)) == typed) {
                return day % 7;
            }
        }
    }
    return std::nullopt;
}

/// Reads one day after another. `dayFirst` says how to take 4/6.
class DayReader {
public:
    DayReader(const Calendar& calendar, Date today, std::optional<Date> month, bool dayFirst)
        : m_calendar(calendar), m_today(calendar.dayNumber(today)), m_month(month),
          m_year(month.value_or(today).year), m_dayFirst(dayFirst) {}

    Result<std::vector<std::int64_t>> readAll(const QStringList& headings) {
        for (const QString& heading : headings) {
            const auto day = read(heading);
            if (!day) {
                return pasteProblem(
                    Headings::tr("%1 is not a day of this calendar. Write a date such as “%2”, a "
                                 "weekday, or “Day 1”.")
                        .arg(quoted(heading), dayLabel(m_calendar, 1, 1)));
            }
            if (!m_days.empty() && *day <= m_days.back()) {
                return pasteProblem(
                    Headings::tr("The day %1 does not come after the one before it.")
                        .arg(quoted(heading)));
            }
            m_days.push_back(*day);
        }
        return m_days;
    }

private:
    std::optional<std::int64_t> read(const QString& text) {
        static const auto counted = headingPattern(R"(^(?:d|day|第)\s*#?(\d{1,5})\s*天?$)");
        static const auto bare = headingPattern(R"(^(\d{1,4})(?:st|nd|rd|th|\.)?$)");
        static const auto firstWord = headingPattern(R"(^([^\s,]+)[\s,]+(.+)$)");
        const QString word = text.toLower();
        if (word == u"today" || word == u"tomorrow") {
            return m_today + (word == u"today" ? 0 : 1);
        }
        if (const auto match = counted.match(text); match.hasMatch()) {
            return countedDay(match.captured(1).toInt());
        }
        if (const auto match = bare.match(text); match.hasMatch()) {
            const int number = match.captured(1).toInt();
            if (m_month) {
                return datedDay({m_year, m_month->month, number, {}});
            }
            // Later numbers could as well be days of some month.
            return m_days.empty() && number != 1 ? std::nullopt : std::optional(countedDay(number));
        }
        if (const auto date = readOneDate(text)) {
            return datedDay(*date);
        }
        if (const auto weekday = readWeekday(text)) {
            const std::int64_t from = m_days.empty() ? m_today : m_days.back() + 1;
            return from + (*weekday - m_calendar.weekday(from) + 7) % 7;
        }
        const auto match = firstWord.match(text);
        const bool dated = readWeekday(match.captured(1)) &&
                           (m_month || !bare.match(match.captured(2)).hasMatch());
        return dated ? read(match.captured(2)) : std::nullopt;
    }

    std::optional<TypedDate> readOneDate(const QString& text) const {
        static const auto twoWays = headingPattern(R"(^(\d\d?)[/-](\d\d?)(?:[/-](\d{4}|\d\d))?$)");
        const auto match = twoWays.match(text);
        if (!match.hasMatch()) {
            return readDate(m_calendar, text);
        }
        TypedDate date{{},
                       match.captured(m_dayFirst ? 2 : 1).toInt(),
                       match.captured(m_dayFirst ? 1 : 2).toInt(),
                       {}};
        if (match.hasCaptured(3)) {
            date.year = match.captured(3).toInt();
        }
        return date;
    }

    std::int64_t countedDay(int number) {
        m_fromZero = m_fromZero || number == 0;
        return m_today + number - (m_fromZero ? 0 : 1);
    }

    std::optional<std::int64_t> datedDay(const TypedDate& typed) {
        if (typed.year) {
            // Spreadsheets shorten Earth's years to two digits.
            m_year =
                *typed.year + (*typed.year < 100 && !m_calendar.planet() ? m_year / 100 * 100 : 0);
        } else if (!m_days.empty() && typed.month == 1 &&
                   m_calendar.date(m_days.back()).month == m_calendar.monthCount()) {
            ++m_year;
        }
        const Date date{m_year, typed.month, typed.day.value_or(0)};
        return m_calendar.exists(date) ? std::optional(m_calendar.dayNumber(date)) : std::nullopt;
    }

    const Calendar& m_calendar;
    std::int64_t m_today;
    std::optional<Date> m_month;
    int m_year;
    bool m_dayFirst;
    bool m_fromZero = false;
    std::vector<std::int64_t> m_days;
};

} // namespace

std::optional<HourSpan> readHourHeading(const QString& text, double daySeconds) {
    static const auto dash = headingPattern(R"(\s*(?:[-–—~]|\bto\b)\s*)");
    const QStringList quarters{"night", "morning", "afternoon", "evening"};
    if (const auto quarter = static_cast<double>(quarters.indexOf(text.toLower())); quarter >= 0) {
        return HourSpan{quarter * daySeconds / 4, (quarter + 1) * daySeconds / 4};
    }
    if (const QStringList ends = text.split(dash); ends.size() == 2) {
        return readHourRange(ends[0], ends[1], daySeconds);
    }
    const auto from = readHourOfDay(text, daySeconds);
    return from ? std::optional(HourSpan{*from, *from, true}) : std::nullopt;
}

Result<std::vector<HourSpan>> readHours(const QStringList& headings, double daySeconds) {
    std::vector<HourSpan> hours;
    for (const QString& heading : headings) {
        auto hour = readHourHeading(heading, daySeconds);
        if (!hour) {
            return pasteProblem(
                Headings::tr("%1 is not a time of day. Write it like 06:00 or 6 am.")
                    .arg(quoted(heading)));
        }
        // Only late in the day does a smaller hour mean the next morning.
        if (!hours.empty() && hour->from <= hours.back().from &&
            (hour->from == 0 || hours.back().from >= daySeconds * 13 / 24)) {
            *hour = {hour->from + daySeconds, hour->to + daySeconds, hour->open};
        }
        if (!hours.empty() && (hour->from <= hours.back().from || hour->from < hours.back().to ||
                               hour->from >= hours.front().from + daySeconds ||
                               hour->to > hours.front().from + daySeconds)) {
            return pasteProblem(Headings::tr("The hour %1 is out of order, or comes twice. Put the "
                                             "hours in order, from 0 to 23 or with am and pm.")
                                    .arg(quoted(heading)));
        }
        hours.push_back(*hour);
    }
    if (hours.back().from == daySeconds && hours.front().from * std::ssize(hours) == daySeconds &&
        readNumber(headings.back()) > 0) {
        return pasteProblem(Headings::tr("Hours that count up to %1 could be when each begins or "
                                         "when it ends. Number them from 0.")
                                .arg(quoted(headings.back())));
    }
    closeHours(hours, daySeconds);
    return hours;
}

Result<std::vector<std::int64_t>> readDays(const QStringList& headings, const Calendar& calendar,
                                           Date today, const std::optional<Date>& month) {
    auto dayFirst = DayReader(calendar, today, month, true).readAll(headings);
    auto monthFirst = DayReader(calendar, today, month, false).readAll(headings);
    if (!dayFirst || !monthFirst || *dayFirst == *monthFirst) {
        return dayFirst ? dayFirst : monthFirst;
    }
    const auto unbroken = [](const std::vector<std::int64_t>& days) {
        return days.back() - days.front() + 1 == std::ssize(days);
    };
    if (unbroken(*dayFirst) != unbroken(*monthFirst)) {
        return unbroken(*dayFirst) ? dayFirst : monthFirst;
    }
    return pasteProblem(
        Headings::tr("In %1 either number could be the month. Write the month's name.")
            .arg(quoted(headings.front())));
}

} // namespace almanac::editor
