#include "authoring/document/project_calendar.h"
#include "authoring/validate/checker.h"
#include "runtime/model/limits.h"

namespace almanac::doc {

namespace {

void checkPlanet(Checker& check, const Planet& planet) {
    check.fields("planet", planet);
    check.items({"planet", "months"}, planet.months, limits::months);
    check.items({"planet", "moons"}, planet.moons, limits::moons);
    const int yearDays = check.calendar().commonYearDays();
    if (yearDays > limits::yearDays) {
        check.fail({"planet", "months"}, "The months add up to %1 days."_msg(yearDays),
                   "Keep the year to %1."_msg(limits::yearDays));
    }
    std::set<int> firstDays;
    check.items({"planet", "seasons"}, planet.seasons, limits::months,
                [&](const Location& place, const Season& season) {
                    if (!firstDays.insert(season.firstDay % yearDays).second) {
                        check.fail(
                            place / "first_day",
                            "Another season also begins on day %1."_msg(season.firstDay % yearDays),
                            "Give each season a first day of its own."_msg);
                    }
                });
}

void checkClockChange(Checker& check, const Location& place, const ClockChange& change) {
    check.fields(place, change);
    const Calendar& calendar = check.calendar();
    if (!check.number(place / "month", change.month, {1, 1.0 * calendar.monthCount()})) {
        return;
    }
    const int days = calendar.monthStart(change.month + 1) - calendar.monthStart(change.month);
    if (change.week == 0) {
        check.number(place / "day", change.day, {1, 1.0 * days});
    } else if (days < 7 * std::abs(change.week)) {
        check.fail(place / "week", "A month of %1 days does not always have that week."_msg(days),
                   "Use an earlier week, or week 0 and a fixed day."_msg);
    }
}

} // namespace

void checkFrame(Checker& check) {
    const Document& document = check.document();
    if (document.planet) {
        checkPlanet(check, *document.planet);
    }
    const Space& space = document.space;
    check.fields("space", space);
    const auto line = [](Axis axis) { return static_cast<int>(axis) / 2; };
    if (std::set{line(space.up), line(space.north), line(space.east)}.size() < 3) {
        check.fail("space", "Two of up, north and east lie along the same axis."_msg,
                   "Use each of x, y and z once. Unset, they are +y, -z and +x."_msg);
    }
}

void checkPlace(Checker& check, const Location& place, const Place& spot) {
    check.fields(place, spot);
    if (const auto& saving = spot.daylightSaving) {
        const Location savingPlace = place / "daylight_saving";
        check.fields(savingPlace, *saving);
        checkClockChange(check, savingPlace / "start", saving->start);
        checkClockChange(check, savingPlace / "end", saving->end);
        if (saving->start == saving->end) {
            check.fail(savingPlace, "It starts and ends at the same moment."_msg,
                       "Give \"start\" and \"end\" their own months, or remove it."_msg);
        }
    }
}

void checkSiteAndClock(Checker& check) {
    const Document& document = check.document();
    check.fields("", document);
    check.fields("site", document.site);
    check.fields("nature", document.nature);
    check.fields("clock", document.clock);
    if (const auto& lengths = document.clock.dayAndNight) {
        check.fields({"clock", "day_and_night"}, *lengths);
        const double pace = usualPace(document);
        if (const bool allowed = pace >= limits::minPace && pace <= limits::maxPace; !allowed) {
            check.fail({"clock", "day_and_night"}, "These give a pace of %1."_msg(roughly(pace)),
                       "Choose lengths that give one from %1 to %2."_msg(roughly(limits::minPace),
                                                                         roughly(limits::maxPace)));
        }
    }
}

} // namespace almanac::doc
