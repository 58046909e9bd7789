#include "authoring/edits/refit.h"

#include "authoring/document/project_calendar.h"
#include "authoring/text/calendar_names.h"
#include "runtime/time/time_text.h"

#include <algorithm>
#include <utility>

namespace almanac::doc {

namespace {

/// Carries positions in the year and the day from one calendar to another.
class CalendarFit {
public:
    CalendarFit(Calendar from, Calendar to)
        : m_from(std::move(from)), m_to(std::move(to)),
          m_year(static_cast<double>(m_to.commonYearDays()) / m_from.commonYearDays()),
          m_day(static_cast<double>(m_to.dayMs()) / static_cast<double>(m_from.dayMs())) {}

    double yearScale() const { return m_year; }
    bool movesKeys() const { return m_year != 1 || m_day != 1; }

    void fit(Region& region) const {
        for (auto* curves : {&region.climate, &region.chances}) {
            for (auto& [name, curve] : *curves) {
                stretch(curve.year, m_year);
                stretch(curve.daySize, m_year);
                stretch(curve.day, m_day);
            }
        }
        for (auto& [name, track] : region.airMasses) {
            stretch(track, m_year);
        }
        if (region.place) {
            fit(*region.place);
        }
    }

    void fit(Target& target) const {
        target.of = conditionOnCalendar(target.of, m_from, m_to);
        target.among = conditionOnCalendar(target.among, m_from, m_to);
    }

    void fit(Place& place) const {
        place.utcOffsetHours *= m_day;
        if (place.daylightSaving) {
            place.daylightSaving->shiftHours *= m_day;
            fit(place.daylightSaving->start);
            fit(place.daylightSaving->end);
        }
    }

    /// Text that is no time is left for validation to report.
    void fit(std::string& time, const Place& before) const {
        const Result<GameTime> parsed = parseTime(m_from, before, time);
        if (!parsed) {
            return;
        }
        const WallTime was = toWall(m_from, before, *parsed);
        const auto seconds = static_cast<GameTime>(static_cast<double>(was.msOfDay) * m_day / 1000);
        const WallTime now{fitted(was.date), m_day == 1 ? was.msOfDay : seconds * secondMs};
        if (now != was) {
            time = formatWallClock(m_to, now);
        }
    }

private:
    static void stretch(Track& track, double factor) {
        for (Key& key : track) {
            key.x *= factor;
            key.slopeIn /= factor;
            key.slopeOut /= factor;
        }
    }

    Date fitted(Date date) const {
        const int before = m_from.monthStart(date.month) + date.day - 1;
        const int day =
            std::min(static_cast<int>((before + 0.5) * m_year), m_to.commonYearDays() - 1);
        int month = 1;
        while (m_to.monthStart(month + 1) <= day) {
            ++month;
        }
        return {date.year, month, day - m_to.monthStart(month) + 1};
    }

    void fit(ClockChange& change) const {
        change.hour *= m_day;
        if (change.month < 1 || change.month > m_from.monthCount()) {
            return;
        }
        const int days = m_from.daysInMonth(1, change.month);
        const int middle = change.week > 0 ? change.week * 7 - 3 : days - 3;
        const Date date =
            fitted({1, change.month, std::clamp(change.week == 0 ? change.day : middle, 1, days)});
        change.month = date.month;
        constexpr int fourWeeks = 28;
        if (change.week == 0 || m_to.daysInMonth(1, date.month) < fourWeeks) {
            change.week = 0;
            change.day = date.day;
        }
    }

    Calendar m_from;
    Calendar m_to;
    double m_year;
    double m_day;
};

void fitOrbit(Planet& planet, const Planet& before, double yearScale) {
    for (const auto day : {&Planet::equinoxDay, &Planet::periapsisDay}) {
        if (planet.*day == before.*day) {
            planet.*day *= yearScale;
        }
    }
    if (planet.seasons == before.seasons) {
        for (Season& season : planet.seasons) {
            season.firstDay = static_cast<int>((season.firstDay + 0.5) * yearScale);
        }
    }
}

} // namespace

std::string formatWallClock(const Calendar& calendar, WallTime wall) {
    const Place greenwich;
    std::string text = formatTime(calendar, greenwich, fromWall(calendar, greenwich, wall));
    text.resize(text.find_first_of("Z+", text.find('T')));
    if (wall.msOfDay % minuteMs == 0) {
        text.resize(text.rfind(':'));
    }
    return text;
}

void changePlanet(Document& document, std::optional<Planet> planet) {
    const Calendar from = calendarOf(document);
    const std::optional<Planet> before = std::exchange(document.planet, std::move(planet));
    const CalendarFit calendar(from, calendarOf(document));
    if (before && document.planet) {
        fitOrbit(*document.planet, *before, calendar.yearScale());
    }

    const Place site = document.site.place;
    calendar.fit(document.site.place);
    calendar.fit(document.clock.start, site);
    for (Timeline& timeline : document.timelines) {
        calendar.fit(timeline.start, site);
    }
    for (Marker& marker : document.preview.markers) {
        calendar.fit(marker.time, site);
    }
    for (Target& target : document.targets) {
        calendar.fit(target);
    }
    for (Shared<Region>& region : document.regions) {
        if (calendar.movesKeys() || region->place) {
            calendar.fit(region.edit());
        }
    }
}

Planet earthLikePlanet() {
    Planet planet{.eccentricity = 0.0167, .equinoxDay = 78.5, .periapsisDay = 2.5};
    const Calendar earth;
    for (int month = 1; month <= earth.monthCount(); ++month) {
        planet.months.push_back({std::string(earth.monthName(month)), earth.daysInMonth(1, month)});
    }
    planet.moons.push_back({"Moon"});
    return planet;
}

} // namespace almanac::doc
