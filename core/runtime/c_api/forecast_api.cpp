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
    return {sizeof(alm_spell), static_cast<std::int32_t>(spell.weather), spell.start, spell.end};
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

double longestForecastMs(const alm_coordinator& world) {
    return longestSpanDays * static_cast<double>(world.calendar().dayMs());
}

alm_status listSpells(std::vector<Spell> (Sampler::*find)(Vec3, GameTime, GameTime),
                      alm_coordinator* world, alm_vec3 position, alm_time from, alm_time to,
                      alm_spell* spells, std::int32_t capacity, std::int32_t* count,
                      alm_error* error) {
    return withWorld(world, error, [&](WorldCall& call) {
        Vec3 onMap;
        if (call.position("position", position, onMap) &&
            call.span(from, to, longestForecastMs(*world)) && call.list(spells, capacity, count)) {
            writeList((world->core.sampler().*find)(onMap, from, to), spells, capacity, count,
                      spellToC);
        }
    });
}

} // namespace

extern "C" {

int32_t alm_get_event_count(const alm_coordinator* coordinator) {
    return coordinator ? static_cast<std::int32_t>(coordinator->core.events().size()) : 0;
}

int64_t alm_get_dropped_event_count(const alm_coordinator* coordinator) {
    return coordinator ? static_cast<std::int64_t>(coordinator->core.droppedEvents()) : 0;
}

alm_status alm_get_event(const alm_coordinator* coordinator, int32_t index, alm_event* event,
                         alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        const std::span<const Event> events = coordinator->core.events();
        if (!call.index("index", index, events.size()) || !call.sized("event", event)) {
            return;
        }
        const Event& found = events[index];
        const bool ofRegion =
            found.kind == Event::Kind::RegionEntered || found.kind == Event::Kind::RegionLeft;
        *event = {.size = sizeof *event,
                  .kind = static_cast<std::int32_t>(found.kind),
                  .time = found.time,
                  .index = ofRegion ? coordinator->regionHandle(found.index)
                                    : static_cast<std::int32_t>(found.index),
                  .flashes = found.flashes};
        if (found.kind == Event::Kind::Strike) {
            event->strike = strikeToC(found.strike, *coordinator);
        }
    });
}

double alm_get_flash(const alm_coordinator* coordinator) {
    return coordinator ? coordinator->core.flash() : notANumber;
}

double alm_event_flash(const alm_event* event, double real_seconds) {
    if (!Call(nullptr).sized("event", event) || event->flashes < 0 || event->flashes > 3 ||
        !std::isfinite(real_seconds)) {
        return notANumber;
    }
    const alm_strike& strike = event->strike;
    return flashBrightness({.time = strike.time,
                            .toGround = strike.to_ground,
                            .strength = strike.strength,
                            .shapeSeed = strike.shape_seed},
                           event->flashes, real_seconds);
}

alm_status alm_set_flashes_enabled(alm_coordinator* coordinator, bool enabled, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall&) {
        coordinator->core.setFlashesEnabled(enabled);
        coordinator->flashesEnabled = enabled;
    });
}

alm_status alm_forecast(alm_coordinator* coordinator, alm_vec3 position, alm_time from, alm_time to,
                        alm_spell* spells, int32_t capacity, int32_t* count, alm_error* error) {
    return listSpells(&Sampler::forecast, coordinator, position, from, to, spells, capacity, count,
                      error);
}

alm_status alm_natural_spells(alm_coordinator* coordinator, alm_vec3 position, alm_time from,
                              alm_time to, alm_spell* spells, int32_t capacity, int32_t* count,
                              alm_error* error) {
    return listSpells(&Sampler::naturalSpells, coordinator, position, from, to, spells, capacity,
                      count, error);
}

alm_status alm_next_spell(alm_coordinator* coordinator, alm_vec3 position, int32_t weather,
                          alm_time from, alm_time to, alm_spell* spell, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        Vec3 onMap;
        if (call.position("position", position, onMap) &&
            call.index("weather", weather, coordinator->model().weathers.size()) &&
            call.span(from, to, longestForecastMs(*coordinator)) && call.sized("spell", spell)) {
            const auto next = coordinator->core.sampler().nextSpell(onMap, weather, from, to);
            *spell = next ? spellToC(*next)
                          : alm_spell{sizeof *spell, ALM_NONE, ALM_NO_TIME, ALM_NO_TIME};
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
            std::vector<Strike> found;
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
