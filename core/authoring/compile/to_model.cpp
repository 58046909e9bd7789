#include "authoring/compile/to_model.h"

#include "authoring/compile/compile.h"
#include "authoring/document/project_calendar.h"
#include "authoring/fields/fields.h"
#include "runtime/time/time_text.h"

#include <algorithm>

namespace almanac::doc {

namespace {

/// A default is valid on any planet, and so may have to be brought into that planet's range.
template <class Owner> Owner heldToRanges(const Document& document, Owner owner) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        const Range allowed = allowedRange(field, document);
        const auto held = [=](double x) { return std::clamp(x, allowed.low, allowed.high); };
        const FieldValue value = field.get(owner);
        if (const auto* number = std::get_if<double>(&value)) {
            field.set(owner, held(*number));
        } else if (const auto* range = std::get_if<Range>(&value)) {
            field.set(owner, Range{held(range->low), held(range->high)});
        }
    }
    return owner;
}

almanac::Weather compileWeather(const Resolver& names, const Weather& weather) {
    almanac::Weather compiled{.id = weather.id,
                              .draws = hashText(streamOf(weather)),
                              .layer = names.layer(layerOf(weather)),
                              .shortestMs = toMs(weather.hours.low, hourMs),
                              .longestMs = toMs(weather.hours.high, hourMs),
                              .fadeMs = toMs(weather.fadeMinutes, minuteMs),
                              .during = names.weathers(weather.during),
                              .gusts = weather.gusts,
                              .effects = names.effects(weather.effects)};
    compiled.coldest = weather.minTemperature.value_or(compiled.coldest);
    compiled.warmest = weather.maxTemperature.value_or(compiled.warmest);
    return compiled;
}

GameTime startTime(const Document& document, const Place& site) {
    const Calendar calendar = calendarOf(document);
    if (!document.clock.start.empty()) {
        return *parseTime(calendar, site, document.clock.start);
    }
    Date midsummer{2026, 6, 21};
    if (document.planet) {
        const int days = calendar.commonYearDays();
        midsummer =
            calendar.date(static_cast<int>(document.planet->equinoxDay + days / 4.0) % days);
    }
    return fromWall(calendar, site, {midsummer, calendar.dayMs() / 2});
}

void compileWorld(const Resolver& names, Model& model) {
    const Document& document = names.document();
    model.name = document.name;
    model.seed = document.seed;
    model.planet = completePlanet(document);
    model.site = compilePlace(document, document.site.place);
    model.elevationMetres = document.site.elevation;
    model.northOffset = document.site.northOffset;
    model.space = document.space;

    model.start = startTime(document, model.site);
    model.pace = usualPace(document);
    model.rate = document.clock.rate.value_or(model.pace);
    model.dayAndNight = document.clock.dayAndNight;

    const Nature& nature = document.nature;
    model.front = {nature.frontFrom, toMs(nature.frontMinutes, minuteMs),
                   names.metres(nature.frontWidth)};
    model.airMassMs = names.daysMs(nature.airMassDays);
    model.strikeRadiusMetres = nature.strikeRadius;
}

void compileValues(const Resolver& names, Model& model) {
    const ValueTable& table = names.values();
    model.extraValues.assign(table.values().begin() + builtInValues.size(), table.values().end());
    for (const Response& response : names.document().responses) {
        const ValueInfo& output = *table.find(response.id);
        for (std::size_t part = 0; part < channelWidth(output.kind); ++part) {
            model.responses.push_back({*table.findChannel(response.input),
                                       static_cast<Channel>(output.channel + part),
                                       compileTrack(response.keys, 0, part)});
        }
    }
}

} // namespace

Place compilePlace(const Document& document, Place place) {
    if (auto& saving = place.daylightSaving) {
        saving = heldToRanges(document, *saving);
        saving->start = heldToRanges(document, saving->start);
        saving->end = heldToRanges(document, saving->end);
    }
    return place;
}

Model toModel(const Document& document) {
    const Resolver names(document);
    Model model;
    compileWorld(names, model);
    compileValues(names, model);
    model.layers = names.layers();
    for (const Weather& weather : document.weathers) {
        model.weathers.push_back(compileWeather(names, heldToRanges(document, weather)));
    }
    compileRegions(names, model);
    compileTimelines(names, model);
    model.water = compileWater(names);
    return model;
}

} // namespace almanac::doc
