#pragma once

#include "editor_ui/units/preferences.h"
#include "runtime/pack/pack.h"
#include "runtime/time/zone.h"

#include <QString>

/// Numbers, dates and times as the designer reads them. typed_text.h reads them back.
namespace almanac::editor {

/// The site's wall clock, on a pack's calendar. Safe to copy to a worker.
class WallClock {
public:
    explicit WallClock(PackPtr pack) : m_pack(std::move(pack)) {}

    const Calendar& calendar() const { return m_pack->calendar(); }
    const Place& site() const { return m_pack->model().site; }
    double daySeconds() const { return static_cast<double>(calendar().dayMs()) / 1000; }
    WallTime wall(GameTime time) const { return toWall(calendar(), site(), time); }
    GameTime at(Date date, GameTime msOfDay = 0) const;
    /// The same time of day, some days later.
    GameTime daysLater(GameTime time, std::int64_t days) const;
    /// The nearest time at which the clock reads a multiple of the step.
    GameTime rounded(GameTime time, double stepSeconds) const;
    /// "31 Oct 2026 18:00", with seconds if there are any.
    QString label(GameTime time) const;

    /// As a project stores a time: without an offset, unless the clock reads so twice.
    std::string stored(GameTime time) const;
    std::optional<GameTime> fromStored(const std::string& text) const;

private:
    PackPtr m_pack;
};

/// Where a time lies on the year and day curves of a place.
struct CurveTime {
    std::int64_t dayNumber = 0;
    double yearDays = 0;
    double daySeconds = 0;
};
CurveTime curveTime(const Calendar& calendar, const Place& place, GameTime time);

/// An authored number with its unit; readingText() is for sampled ones.
QString amountLabel(double stored, const ShownUnit& unit);
/// "Wind speed (m/s)".
QString titleWithUnit(const QString& title, const ShownUnit& unit);
/// "Jan", or the whole of an invented month's name.
QString monthLabel(const Calendar& calendar, int month);
/// For where that has no room: its first letters or, if they do not tell it from the others, its
/// number.
QString briefMonthLabel(const Calendar& calendar, int month);
/// "15 Jan".
QString dayLabel(const Calendar& calendar, int month, int day);
/// The same for days of the common year, with the time if it is not midnight.
QString yearDayLabel(const Calendar& calendar, double days);
/// A month's or a day's label and its year, in the language's order.
QString withYear(const QString& label, int year);
/// "06:30", with seconds if there are any.
QString clockLabel(double seconds, bool alwaysSeconds = false);
/// "2 h 30 min": its two largest units.
QString durationLabel(double seconds, double daySeconds);

} // namespace almanac::editor
