#include "runtime/time/time_text.h"

#include "runtime/base/math.h"
#include "runtime/time/scanner.h"

namespace almanac {

namespace {

String zeroPadded(std::int64_t number, std::size_t width) {
    String text = wholeText(number);
    text.insert(0, width - std::min(width, text.size()), '0');
    return text;
}

/// Hours and minutes; then seconds if there are any or they are asked for; then any milliseconds.
String clockText(GameTime ms, bool withSeconds) {
    String text = zeroPadded(ms / hourMs, 2) + ':' + zeroPadded(ms / minuteMs % 60, 2);
    if (withSeconds || ms % minuteMs != 0) {
        text += ':' + zeroPadded(ms / secondMs % 60, 2);
    }
    if (ms % secondMs != 0) {
        text += '.' + zeroPadded(ms % secondMs, 3);
    }
    return text;
}

/// Reads the parts of one text in turn. A part that is refused leaves its reason in problem().
class TimeReader {
public:
    TimeReader(const Calendar& calendar, std::string_view text, Pattern spelling)
        : m_calendar(calendar), m_text(text), m_spelling(spelling), m_scanner(text) {}

    const Problem& problem() const { return m_problem; }

    bool readDate(Date& date) {
        const int sign = m_scanner.sign();
        Scanner::Digits year = m_scanner.digits();
        Scanner::Digits month;
        Scanner::Digits day;
        const char separator = m_scanner.peek();
        if (separator == '-' || separator == '/' || separator == '.') {
            m_scanner.take({&separator, 1});
            month = m_scanner.digits();
            day = m_scanner.take({&separator, 1}) ? m_scanner.digits() : day;
        } else if (year.count == 8 && !m_calendar.planet()) {
            day = {year.value % 100, 2};
            month = {year.value / 100 % 100, 2};
            year = {year.value / 10'000, 4};
        }
        if (year.count == 0 || month.count == 0 || day.count == 0) {
            return refuseSpelling("%1 does not start with a year, a month and a day."_msg);
        }
        if (year.count < 4 && (!m_calendar.planet() || separator != '-')) {
            return refuseSpelling("%1 does not start with a four-digit year, so the order of its "
                                  "numbers is unclear."_msg);
        }
        if (year.value > lastYear) {
            return refuseRange();
        }
        date.year = static_cast<int>(sign < 0 ? -year.value : year.value);
        return placeInYear(date, month.value, day.value);
    }

    /// Leaves `ms` alone if no time of day follows.
    bool readTimeOfDay(GameTime& ms) {
        const bool blank = m_scanner.skipBlanks();
        const bool spaced = blank && m_scanner.peek() >= '0' && m_scanner.peek() <= '9';
        if (!spaced && !m_scanner.take("t")) {
            return true;
        }
        if (!readClock(ms) || !readHalfOfDay(ms)) {
            return false;
        }
        m_hasClock = true;
        if (ms > m_calendar.dayMs()) {
            return refuse(
                "%1 lies past the end of the day."_msg,
                "Give a time from 00:00 to %1."_msg(clockText(m_calendar.dayMs(), false)));
        }
        return true;
    }

    bool readOffset(std::optional<GameTime>& offset) {
        m_scanner.skipBlanks();
        if (m_scanner.take("z")) {
            offset = 0;
            return true;
        }
        if (m_scanner.take("utc") || m_scanner.take("gmt")) {
            offset = 0;
        }
        // After a bare date, "-18:00" is more likely meant as a time than as an offset.
        const int sign = m_hasClock ? m_scanner.sign() : 0;
        if (sign == 0) {
            return true;
        }
        GameTime size = 0;
        const bool read = readClock(size);
        offset = sign * size;
        return read;
    }

    bool readEnd() {
        return m_scanner.atEnd() || refuseSpelling("%1 ends in something that cannot be read."_msg);
    }

    /// The text fills the cause's first gap.
    template <class... More> bool refuse(Pattern cause, Message remedy, const More&... more) {
        m_problem = {"", cause(quotedText(m_text), more...), std::move(remedy)};
        return false;
    }

    bool refuseRange() {
        return refuse(
            "%1 lies beyond the range of the clock."_msg,
            "Give a year from %1 to %2."_msg(yearAt(1 - maxGameTime, 1), yearAt(maxGameTime, -1)));
    }

private:
    String yearAt(GameTime time, int step) const {
        return wholeText(m_calendar.date(time / m_calendar.dayMs()).year + step);
    }

    bool refuseSpelling(Pattern cause) { return refuse(cause, m_spelling); }

    bool placeInYear(Date& date, std::int64_t month, std::int64_t day) {
        if (month < 1 || month > m_calendar.monthCount()) {
            return refuse(
                "%1 names month %2, which does not exist."_msg,
                "Write year, month, day, with a month from 1 to %1."_msg(m_calendar.monthCount()),
                month);
        }
        date.month = static_cast<int>(month);
        const int days = m_calendar.daysInMonth(date.year, date.month);
        if (day < 1 || day > days) {
            return refuse("%1 names day %2 of %3, which does not exist."_msg,
                          "Give a day from 1 to %1."_msg(days), day,
                          m_calendar.monthInMessage(date.month));
        }
        date.day = static_cast<int>(day);
        return true;
    }

    /// "18", "18:30", "18:30:15.5", "1830" or "183015".
    bool readClock(GameTime& ms) {
        const Scanner::Digits first = m_scanner.digits();
        Scanner::Digits hours = first;
        Scanner::Digits minutes{0, 2};
        Scanner::Digits seconds{0, 2};
        bool hasSeconds = false;
        if (m_scanner.take(":")) {
            minutes = m_scanner.digits();
            hasSeconds = m_scanner.take(":");
            seconds = hasSeconds ? m_scanner.digits() : seconds;
        } else if (first.count == 4 || first.count == 6) {
            hasSeconds = first.count == 6;
            const std::int64_t packed = hasSeconds ? first.value : first.value * 100;
            hours = {packed / 10'000, 2};
            minutes.value = packed / 100 % 100;
            seconds.value = packed % 100;
        } else if (first.count > 2) {
            hours.count = 0;
        }
        if (hours.count == 0 || hours.count > 5 || minutes.count != 2 || seconds.count != 2) {
            return refuseSpelling("%1 has a time or an offset that is not hours:minutes."_msg);
        }
        if (minutes.value > 59 || seconds.value > 59) {
            return refuse("%1 has more than 59 minutes or seconds."_msg,
                          "Give each from 00 to 59."_msg);
        }
        ms = hours.value * hourMs + minutes.value * minuteMs + seconds.value * secondMs;
        if (hasSeconds && (m_scanner.take(".") || m_scanner.take(","))) {
            ms += std::llround(m_scanner.fraction() * 1000);
        }
        return true;
    }

    bool readHalfOfDay(GameTime& ms) {
        m_scanner.skipBlanks();
        const bool afternoon = m_scanner.take("pm") || m_scanner.take("p.m.");
        if (!afternoon && !m_scanner.take("am") && !m_scanner.take("a.m.")) {
            return true;
        }
        if (m_calendar.dayMs() != earthDayMs || ms < hourMs || ms >= 13 * hourMs) {
            return refuse("%1 has am or pm, which need an hour from 1 to 12 in a day of 24."_msg,
                          "Count the hours from midnight, as in 18:00."_msg);
        }
        ms = ms % (12 * hourMs) + (afternoon ? 12 * hourMs : 0);
        return true;
    }

    const Calendar& m_calendar;
    std::string_view m_text;
    Pattern m_spelling;
    Scanner m_scanner;
    Problem m_problem;
    bool m_hasClock = false;
};

} // namespace

Result<GameTime> parseTime(const Calendar& calendar, const Place& place, std::string_view text) {
    TimeReader reader(
        calendar, text,
        calendar.planet()
            ? "Write it year first, as in 0001-01-01T00:00, optionally with Z or an offset."_msg
            : "Write it year first, as in 2026-10-31T18:00, optionally with Z or -05:00."_msg);
    WallTime wall;
    std::optional<GameTime> offset;
    if (!reader.readDate(wall.date) || !reader.readTimeOfDay(wall.msOfDay) ||
        !reader.readOffset(offset) || !reader.readEnd()) {
        return reader.problem();
    }
    const GameTime time =
        offset ? fromWall(calendar, Place{}, wall) - *offset : fromWall(calendar, place, wall);
    if (std::abs(time) > maxGameTime) {
        reader.refuseRange();
        return reader.problem();
    }
    if (offset && std::abs(*offset) > std::max(calendar.dayMs(), earthDayMs) &&
        *offset != wallOffsetMs(calendar, place, time)) {
        reader.refuse("%1 has an offset of more than a day."_msg,
                      "Write the offset as in +05:30."_msg);
        return reader.problem();
    }
    return time;
}

String formatTime(const Calendar& calendar, const Place& place, GameTime time) {
    const WallTime wall = toWall(calendar, place, time);
    const GameTime offset = wallOffsetMs(calendar, place, time);
    return formatDate(wall.date) + 'T' + clockText(wall.msOfDay, true) + (offset < 0 ? '-' : '+') +
           clockText(std::abs(offset), false);
}

Result<Date> parseDate(const Calendar& calendar, std::string_view text) {
    TimeReader reader(calendar, text,
                      calendar.planet()
                          ? "Write it year first, as in 0001-01-01, with no time."_msg
                          : "Write it year first, as in 2026-10-31, with no time."_msg);
    Date date;
    if (!reader.readDate(date) || !reader.readEnd()) {
        return reader.problem();
    }
    if (std::abs(calendar.dayNumber(date)) > maxGameTime / calendar.dayMs()) {
        reader.refuseRange();
        return reader.problem();
    }
    return date;
}

String formatDate(Date date) {
    String text = date.year < 0 ? "-" : "";
    text += zeroPadded(std::abs(std::int64_t{date.year}), 4);
    return text + '-' + zeroPadded(date.month, 2) + '-' + zeroPadded(date.day, 2);
}

} // namespace almanac
