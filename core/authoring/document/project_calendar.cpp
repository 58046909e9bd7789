#include "authoring/document/project_calendar.h"

#include "runtime/model/limits.h"

#include <algorithm>
#include <cmath>

namespace almanac::doc {

namespace {

double heldDayHours(const Planet& planet) {
    return std::min(limits::maxDayHours, std::max(limits::minDayHours, planet.dayHours));
}

} // namespace

std::optional<Planet> completePlanet(const Document& document) {
    std::optional<Planet> planet = document.planet;
    if (!planet) {
        return planet;
    }
    if (planet->months.empty()) {
        for (int month = 1; month <= 12; ++month) {
            planet->months.push_back({"Month " + std::to_string(month), 30});
        }
    }
    std::int64_t yearDays = 0;
    for (const Month& month : planet->months) {
        yearDays += month.days;
    }
    for (Season& season : planet->seasons) {
        season.firstDay = season.firstDay == yearDays ? 0 : season.firstDay;
    }
    std::ranges::stable_sort(planet->seasons, {}, &Season::firstDay);
    return planet;
}

Calendar calendarOf(const Document& document) {
    std::optional<Planet> planet = completePlanet(document);
    if (planet) {
        planet->dayHours = heldDayHours(*planet);
        planet->months.resize(std::min(planet->months.size(), limits::months));
        for (Month& month : planet->months) {
            month.days = std::clamp(month.days, 1, limits::yearDays);
        }
    }
    return Calendar(std::move(planet));
}

double daySeconds(const Document& document) {
    return std::round((document.planet ? heldDayHours(*document.planet) : 24) * 3600);
}

double usualPace(const Document& document) {
    const auto& lengths = document.clock.dayAndNight;
    return lengths ? daySeconds(document) / (lengths->daySeconds + lengths->nightSeconds)
                   : document.clock.pace;
}

} // namespace almanac::doc
