#include "authoring/document/project_calendar.h"
#include "authoring/validate/checker.h"
#include "runtime/model/limits.h"

namespace almanac::doc {

namespace {

void checkPlanet(Checker& check, const Planet& planet) {
    check.fields("planet", planet);
    check.items("planet.months", planet.months, limits::months);
    check.items("planet.moons", planet.moons, limits::moons);
    const int yearDays = check.calendar().commonYearDays();
    if (yearDays > limits::yearDays) {
        check.fail("planet.months", "The months add up to " + std::to_string(yearDays) + " days.",
                   "Keep the year to " + std::to_string(limits::yearDays) + ".");
    }
    std::set<int> firstDays;
    check.items("planet.seasons", planet.seasons, limits::months,
                [&](const std::string& place, const Season& season) {
                    if (!firstDays.insert(season.firstDay % yearDays).second) {
                        check.fail(place + ".first_day",
                                   "Another season also begins on day " +
                                       std::to_string(season.firstDay % yearDays) + ".",
                                   "Give each season a first day of its own.");
                    }
                });
}

void checkClockChange(Checker& check, const std::string& place, const ClockChange& change) {
    check.fields(place, change);
    const Calendar& calendar = check.calendar();
    if (!check.number(place + ".month", change.month, {1, 1.0 * calendar.monthCount()})) {
        return;
    }
    const int days = calendar.monthStart(change.month + 1) - calendar.monthStart(change.month);
    if (change.week == 0) {
        check.number(place + ".day", change.day, {1, 1.0 * days});
    } else if (days < 7 * std::abs(change.week)) {
        check.fail(place + ".week",
                   "A month of " + std::to_string(days) + " days does not always have that week.",
                   "Use an earlier week, or week 0 and a fixed day.");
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
        check.fail("space", "Two of up, north and east lie along the same axis.",
                   "Use each of x, y and z once. Unset, they are +y, -z and +x.");
    }
}

void checkPlace(Checker& check, const std::string& place, const Place& spot) {
    check.fields(place, spot);
    if (const auto& saving = spot.daylightSaving) {
        const std::string savingPlace = place + ".daylight_saving";
        check.fields(savingPlace, *saving);
        checkClockChange(check, savingPlace + ".start", saving->start);
        checkClockChange(check, savingPlace + ".end", saving->end);
        if (saving->start == saving->end) {
            check.fail(savingPlace, "It starts and ends at the same moment.",
                       "Give \"start\" and \"end\" their own months, or remove it.");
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
        check.fields("clock.day_and_night", *lengths);
        const double pace = usualPace(document);
        if (const bool allowed = pace >= limits::minPace && pace <= limits::maxPace; !allowed) {
            check.fail("clock.day_and_night", "These give a pace of " + roughly(pace) + ".",
                       "Choose lengths that give one from " + roughly(limits::minPace) + " to " +
                           roughly(limits::maxPace) + ".");
        }
    }
}

} // namespace almanac::doc
