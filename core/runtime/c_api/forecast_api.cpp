#include "runtime/c_api/call.h"
#include "runtime/coordinator/flash.h"

#include <cmath>

namespace almanac::c_api {

static_assert(ALM_EVENT_REGION_LEFT == static_cast<int>(Event::Kind::RegionLeft));

namespace {

alm_strike strikeToC(const Strike& strike, const alm_coordinator& world) {
    return {sizeof(alm_strike), strike.shapeSeed,
            strike.time,        world.enginePosition(strike.position),
            strike.strength,    strike.thunderDelaySeconds,
            strike.toGround};
}

alm_spell spellToC(const Spell& spell) {
    return {sizeof(alm_spell), static_cast<std::int32_t>(spell.weather),
            spell.start,       spell.end,
            spell.strength,    spell.precipitation};
}

alm_storm stormToC(const ActiveStorm& storm, const alm_coordinator& world) {
    const Space& space = world.space();
    return {.size = sizeof(alm_storm),
            .timeline = static_cast<std::int32_t>(storm.timeline),
            .clip = static_cast<std::int32_t>(storm.clip),
            .weather = indexOrNone(storm.weather),
            .center = world.enginePosition({storm.center.x, 0, storm.center.z}),
            .velocity = toC(space.directionToEngine({storm.velocity.x, 0, storm.velocity.z})),
            .radius = storm.radius / space.metresPerUnit,
            .eye_radius = storm.eyeRadius / space.metresPerUnit,
            .wind_speed = storm.windSpeed,
            .strength = storm.strength};
}

double longestForecastMs(const Catalog& catalog) {
    return longestSpanDays * static_cast<double>(catalog.pack->calendar().dayMs());
}

bool hasStrength(const alm_spell* spell) {
    return spell && spell->size > offsetof(alm_spell, strength);
}

template <class Owner>
alm_status listSpells(bool natural, Owner* owner, alm_vec3 position, alm_time from, alm_time to,
                      alm_spell* spells, std::int32_t capacity, std::int32_t* count,
                      alm_error* error) {
    return withReader(owner, error, [&](WorldCall& call, const Reader& reader) {
        Vec3 onMap;
        if (call.position("position", position, onMap) &&
            call.span(from, to, longestForecastMs(reader.catalog)) &&
            call.list(spells, capacity, count)) {
            writeList(reader.sampler.spells(onMap, from, to,
                                            {natural, capacity > 0 && hasStrength(spells)}),
                      spells, capacity, count, spellToC);
        }
    });
}

} // namespace

alm_event eventToC(const Event& event, const alm_coordinator& world) {
    const bool ofRegion =
        event.kind == Event::Kind::RegionEntered || event.kind == Event::Kind::RegionLeft;
    return {.kind = static_cast<std::int32_t>(event.kind),
            .time = event.time,
            .index =
                ofRegion ? world.regionHandle(event.index) : static_cast<std::int32_t>(event.index),
            .flashes = event.flashes,
            .strike =
                event.kind == Event::Kind::Strike ? strikeToC(event.strike, world) : alm_strike{}};
}

extern "C" {

double alm_event_flash(const alm_event* event, double real_seconds) {
    alm_event whole{};
    if (!Call(nullptr).read("event", event, whole) || whole.flashes < 0 || whole.flashes > 3 ||
        !std::isfinite(real_seconds)) {
        return notANumber;
    }
    const alm_strike& strike = whole.strike;
    return flashBrightness({.time = strike.time,
                            .toGround = strike.to_ground,
                            .strength = strike.strength,
                            .shapeSeed = strike.shape_seed},
                           whole.flashes, real_seconds);
}

alm_status alm_forecast(alm_coordinator* coordinator, alm_vec3 position, alm_time from, alm_time to,
                        alm_spell* spells, int32_t capacity, int32_t* count, alm_error* error) {
    return listSpells(false, coordinator, position, from, to, spells, capacity, count, error);
}

alm_status alm_sampler_forecast(alm_sampler* sampler, alm_vec3 position, alm_time from, alm_time to,
                                alm_spell* spells, int32_t capacity, int32_t* count,
                                alm_error* error) {
    return listSpells(false, sampler, position, from, to, spells, capacity, count, error);
}

alm_status alm_natural_spells(alm_coordinator* coordinator, alm_vec3 position, alm_time from,
                              alm_time to, alm_spell* spells, int32_t capacity, int32_t* count,
                              alm_error* error) {
    return listSpells(true, coordinator, position, from, to, spells, capacity, count, error);
}

alm_status alm_next_spell(alm_coordinator* coordinator, alm_vec3 position, int32_t weather,
                          alm_time from, alm_time to, alm_spell* spell, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        Vec3 onMap;
        if (call.position("position", position, onMap) &&
            call.index("weather", weather, coordinator->model().weathers.size()) &&
            call.span(from, to, longestForecastMs(*coordinator->catalog)) &&
            call.sized("spell", spell)) {
            Sampler& sampler = coordinator->core.sampler();
            auto next = sampler.nextSpell(onMap, weather, from, to);
            if (next && hasStrength(spell)) {
                for (const Spell& each :
                     sampler.spells(onMap, next->start, next->end, {.weighed = true})) {
                    next = each.weather == next->weather ? each : next;
                }
            }
            put(spell, next ? spellToC(*next)
                            : alm_spell{sizeof *spell, ALM_NONE, ALM_NO_TIME, ALM_NO_TIME});
        }
    });
}

alm_status alm_get_strikes(alm_coordinator* coordinator, alm_vec3 listener, alm_time from,
                           alm_time to, alm_strike* strikes, int32_t capacity, int32_t* count,
                           alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        Vec3 onMap;
        if (call.position("listener", listener, onMap) &&
            call.span(from, to, coordinator->model().pace * earthDayMs) &&
            call.list(strikes, capacity, count)) {
            Vector<Strike> found;
            coordinator->core.sampler().strikes(onMap, from, to, found);
            writeList(found, strikes, capacity, count,
                      [&](const Strike& strike) { return strikeToC(strike, *coordinator); });
        }
    });
}

alm_status alm_get_storms(alm_coordinator* coordinator, alm_time time, alm_storm* storms,
                          int32_t capacity, int32_t* count, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (call.time("time", time) && call.list(storms, capacity, count)) {
            writeList(coordinator->core.sampler().storms(time), storms, capacity, count,
                      [&](const ActiveStorm& storm) { return stormToC(storm, *coordinator); });
        }
    });
}

} // extern "C"

} // namespace almanac::c_api
