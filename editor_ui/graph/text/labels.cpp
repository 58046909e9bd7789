#include "editor_ui/graph/text/labels.h"

#include "editor_ui/units/number_text.h"
#include "runtime/base/math.h"
#include "runtime/time/time_text.h"

namespace almanac::editor {

GameTime WallClock::at(Date date, GameTime msOfDay) const {
    return fromWall(calendar(), site(), {date, msOfDay});
}

GameTime WallClock::daysLater(GameTime time, std::int64_t days) const {
    const WallTime now = wall(time);
    return at(calendar().date(calendar().dayNumber(now.date) + days), now.msOfDay);
}

GameTime WallClock::rounded(GameTime time, double stepSeconds) const {
    const GameTime day = calendar().dayMs();
    const GameTime step = std::clamp<GameTime>(std::llround(stepSeconds * 1000), 1, day);
    const GameTime ms = wall(time).msOfDay;
    return time - ms + std::min((ms + step / 2) / step * step, day);
}

QString WallClock::label(GameTime time) const {
    const WallTime now = wall(time);
    return QObject::tr("%1 %2 %3", "day and month, year, time")
        .arg(dayLabel(calendar(), now.date.month, now.date.day), QString::number(now.date.year),
             clockLabel(std::floor(static_cast<double>(now.msOfDay) / 1000)));
}

std::string WallClock::stored(GameTime time) const {
    const WallTime now = wall(time);
    const std::string plain = formatDate(now.date) + 'T' +
                              clockLabel(static_cast<double>(now.msOfDay) / 1000).toStdString();
    return fromStored(plain) == time ? plain : formatTime(calendar(), site(), time);
}

std::optional<GameTime> WallClock::fromStored(const std::string& text) const {
    const Result<GameTime> time = parseTime(calendar(), site(), text);
    return time ? std::optional(*time) : std::nullopt;
}

CurveTime curveTime(const Calendar& calendar, const Place& place, GameTime time) {
    const GameTime local = time + standardOffsetMs(place);
    const std::int64_t day = math::floorDiv(local, calendar.dayMs());
    const auto ms = static_cast<double>(local - day * calendar.dayMs());
    const Calendar::DaySpan span = calendar.span(day);
    return {day, span.commonStart + span.commonLength * ms / static_cast<double>(calendar.dayMs()),
            ms / 1000};
}

QString amountLabel(double stored, const ShownUnit& unit) {
    return withUnit(numberText(unit.show(stored)), unit.symbol);
}

QString titleWithUnit(const QString& title, const ShownUnit& unit) {
    return unit.symbol.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, unit.symbol);
}

QString monthLabel(const Calendar& calendar, int month) {
    if (!calendar.planet()) {
        const std::array names{QObject::tr("Jan"), QObject::tr("Feb"), QObject::tr("Mar"),
                               QObject::tr("Apr"), QObject::tr("May"), QObject::tr("Jun"),
                               QObject::tr("Jul"), QObject::tr("Aug"), QObject::tr("Sep"),
                               QObject::tr("Oct"), QObject::tr("Nov"), QObject::tr("Dec")};
        return names.at(month - 1);
    }
    return QString::fromUtf8(calendar.monthName(month));
}

QString briefMonthLabel(const Calendar& calendar, int month) {
    QString name = monthLabel(calendar, month);
    const auto isClear = [&](const QString& start) {
        return std::ranges::count_if(calendar.planet()->months, [&](const Month& other) {
                   return QString::fromStdString(other.name).startsWith(start, Qt::CaseInsensitive);
               }) == 1;
    };
    constexpr qsizetype most = 4;
    for (qsizetype letters = 3; calendar.planet() && name.size() > most; ++letters) {
        if (letters > most) {
            return QString::number(month);
        }
        if (isClear(name.left(letters))) {
            return name.left(letters).trimmed() + '.';
        }
    }
    return name;
}

QString dayLabel(const Calendar& calendar, int month, int day) {
    return QObject::tr("%1 %2", "day, month")
        .arg(QString::number(day), monthLabel(calendar, month));
}

QString yearDayLabel(const Calendar& calendar, double days) {
    const std::int64_t daySeconds = calendar.dayMs() / 1000;
    const std::int64_t seconds =
        math::floorMod(std::llround(days * static_cast<double>(daySeconds)),
                       daySeconds * calendar.commonYearDays());
    const auto day = static_cast<int>(seconds / daySeconds);
    int month = 1;
    while (calendar.monthStart(month + 1) <= day) {
        ++month;
    }
    const QString date = dayLabel(calendar, month, day - calendar.monthStart(month) + 1);
    const auto rest = static_cast<double>(seconds % daySeconds);
    return rest == 0 ? date : date + ' ' + clockLabel(rest);
}

QString withYear(const QString& label, int year) {
    return QObject::tr("%1 %2", "a month or day, then the year").arg(label, QString::number(year));
}

QString clockLabel(double seconds, bool alwaysSeconds) {
    const long long whole = std::llround(seconds);
    const QString minutes = QString::asprintf("%02lld:%02lld", whole / 3600, whole / 60 % 60);
    return alwaysSeconds || whole % 60 != 0 ? minutes + QString::asprintf(":%02lld", whole % 60)
                                            : minutes;
}

QString durationLabel(double seconds, double daySeconds) {
    if (seconds < 0) {
        return '-' + durationLabel(-seconds, daySeconds);
    }
    const std::array<std::pair<double, QString>, 4> units{{{daySeconds, QObject::tr("%1 d")},
                                                           {3600, QObject::tr("%1 h")},
                                                           {60, QObject::tr("%1 min")},
                                                           {1, QObject::tr("%1 s")}}};
    for (std::size_t index = 0; index + 1 < units.size(); ++index) {
        const auto& [size, text] = units[index];
        const auto& [smallSize, smallText] = units[index + 1];
        const double count = std::floor((seconds + smallSize / 2) / size);
        if (seconds >= size && size > smallSize) {
            const double rest = std::round(std::max(seconds - count * size, 0.0) / smallSize);
            const QString large = text.arg(numberText(count));
            return rest == 0 ? large : large + ' ' + smallText.arg(numberText(rest));
        }
    }
    return units.back().second.arg(numberText(seconds, 3));
}

} // namespace almanac::editor
