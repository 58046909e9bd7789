#include "runtime/c_api/call.h"
#include "runtime/coordinator/observer.h"

namespace almanac::c_api {

static_assert(ALM_FIRST_OBSERVER == Coordinator::firstObserver);

namespace {

const Observer* observerOrNull(const alm_coordinator* world, alm_observer id) {
    return world ? world->core.findObserver(id) : nullptr;
}

template <class Body>
alm_status withObserver(const alm_coordinator* world, alm_observer id, alm_error* error,
                        Body body) {
    return withWorld(world, error, [&](WorldCall& call) {
        if (Observer* observer = world->core.findObserver(id)) {
            body(call, *observer);
        } else {
            call.fail(ALM_ERROR_STALE, "observer", "There is no such observer, or it was removed.",
                      "Pass ALM_FIRST_OBSERVER, or one that alm_add_observer() gave.");
        }
    });
}

bool readSpot(WorldCall& call, alm_vec3 position, double shelter, Vec3& onMap) {
    return call.position("position", position, onMap) && call.range("shelter", shelter, 0, 1);
}

alm_status placeObserver(alm_coordinator* world, alm_observer id, alm_vec3 position, double shelter,
                         alm_error* error, void (Observer::*place)(Vec3, double)) {
    return withObserver(world, id, error, [&](WorldCall& call, Observer& observer) {
        if (Vec3 onMap; readSpot(call, position, shelter, onMap)) {
            (observer.*place)(onMap, shelter);
        }
    });
}

alm_status look(alm_coordinator* world, alm_observer id, alm_climate* climate, alm_error* error,
                const Sample& (Observer::*see)(), Sample Sights::* kept) {
    return withObserver(world, id, error, [&](WorldCall& call, Observer& observer) {
        if (call.sized("climate", climate)) {
            const std::size_t slot = Coordinator::slotOf(id);
            world->sights.resize(std::max(world->sights.size(), slot + 1));
            put(climate,
                keepClimate(*world->catalog, (observer.*see)(), world->sights[slot].*kept));
        }
    });
}

} // namespace

extern "C" {

alm_status alm_add_observer(alm_coordinator* coordinator, alm_vec3 position, double shelter,
                            alm_observer* observer, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        Vec3 onMap;
        if (!readSpot(call, position, shelter, onMap) || !call.given("observer", observer)) {
            return;
        }
        if (const ObserverId added = coordinator->core.addObserver(onMap, shelter); added != 0) {
            *observer = added;
        } else {
            call.fail(ALM_ERROR_FULL, "coordinator", "It has 65,535 observers already.",
                      "Remove a player's observer when they leave.");
        }
    });
}

alm_status alm_remove_observer(alm_coordinator* coordinator, alm_observer observer,
                               alm_error* error) {
    return withObserver(coordinator, observer, error, [&](WorldCall& call, Observer&) {
        if (call.require(observer != ALM_FIRST_OBSERVER, "observer",
                         "The first observer is always there.",
                         "Remove only those that alm_add_observer() gave.")) {
            coordinator->core.removeObserver(observer);
        }
    });
}

alm_status alm_observer_move(alm_coordinator* coordinator, alm_observer observer, alm_vec3 position,
                             double shelter, alm_error* error) {
    return placeObserver(coordinator, observer, position, shelter, error, &Observer::move);
}

alm_status alm_observer_teleport(alm_coordinator* coordinator, alm_observer observer,
                                 alm_vec3 position, double shelter, alm_error* error) {
    return placeObserver(coordinator, observer, position, shelter, error, &Observer::teleport);
}

alm_status alm_observer_get_position(const alm_coordinator* coordinator, alm_observer observer,
                                     alm_vec3* position, alm_error* error) {
    return withObserver(coordinator, observer, error, [&](WorldCall& call, const Observer& found) {
        if (call.given("position", position)) {
            *position = coordinator->enginePosition(found.position());
        }
    });
}

alm_status alm_observer_get_observed(alm_coordinator* coordinator, alm_observer observer,
                                     alm_climate* climate, alm_error* error) {
    return look(coordinator, observer, climate, error, &Observer::observed, &Sights::observed);
}

alm_status alm_observer_get_outdoors(alm_coordinator* coordinator, alm_observer observer,
                                     alm_climate* climate, alm_error* error) {
    return look(coordinator, observer, climate, error, &Observer::outdoors, &Sights::outdoors);
}

alm_status alm_observer_get_events(const alm_coordinator* coordinator, alm_observer observer,
                                   alm_event* events, int32_t capacity, int32_t* count,
                                   alm_error* error) {
    return withObserver(coordinator, observer, error, [&](WorldCall& call, const Observer& found) {
        if (call.list(events, capacity, count)) {
            writeList(found.events(), events, capacity, count,
                      [&](const Event& event) { return eventToC(event, *coordinator); });
        }
    });
}

alm_status alm_observer_set_flashes_enabled(alm_coordinator* coordinator, alm_observer observer,
                                            bool enabled, alm_error* error) {
    return withObserver(coordinator, observer, error,
                        [&](WorldCall&, Observer& found) { found.flashes().setEnabled(enabled); });
}

int64_t alm_observer_get_dropped_event_count(const alm_coordinator* coordinator,
                                             alm_observer observer) {
    const Observer* found = observerOrNull(coordinator, observer);
    return found ? static_cast<std::int64_t>(found->droppedEvents()) : 0;
}

double alm_observer_get_flash(const alm_coordinator* coordinator, alm_observer observer) {
    const Observer* found = observerOrNull(coordinator, observer);
    return found ? found->flash() : notANumber;
}

// The first observer's.

alm_status alm_move_observer(alm_coordinator* coordinator, alm_vec3 position, double shelter,
                             alm_error* error) {
    return alm_observer_move(coordinator, ALM_FIRST_OBSERVER, position, shelter, error);
}

alm_status alm_teleport_observer(alm_coordinator* coordinator, alm_vec3 position, double shelter,
                                 alm_error* error) {
    return alm_observer_teleport(coordinator, ALM_FIRST_OBSERVER, position, shelter, error);
}

alm_status alm_get_observer(const alm_coordinator* coordinator, alm_vec3* position,
                            alm_error* error) {
    return alm_observer_get_position(coordinator, ALM_FIRST_OBSERVER, position, error);
}

alm_status alm_get_observed(alm_coordinator* coordinator, alm_climate* climate, alm_error* error) {
    return alm_observer_get_observed(coordinator, ALM_FIRST_OBSERVER, climate, error);
}

alm_status alm_get_outdoors(alm_coordinator* coordinator, alm_climate* climate, alm_error* error) {
    return alm_observer_get_outdoors(coordinator, ALM_FIRST_OBSERVER, climate, error);
}

int32_t alm_get_event_count(const alm_coordinator* coordinator) {
    return coordinator ? static_cast<std::int32_t>(coordinator->core.events().size()) : 0;
}

int64_t alm_get_dropped_event_count(const alm_coordinator* coordinator) {
    return alm_observer_get_dropped_event_count(coordinator, ALM_FIRST_OBSERVER);
}

alm_status alm_get_event(const alm_coordinator* coordinator, int32_t index, alm_event* event,
                         alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        const std::span<const Event> events = coordinator->core.events();
        if (call.index("index", index, events.size()) && call.sized("event", event)) {
            put(event, eventToC(events[index], *coordinator));
        }
    });
}

double alm_get_flash(const alm_coordinator* coordinator) {
    return alm_observer_get_flash(coordinator, ALM_FIRST_OBSERVER);
}

alm_status alm_set_flashes_enabled(alm_coordinator* coordinator, bool enabled, alm_error* error) {
    return alm_observer_set_flashes_enabled(coordinator, ALM_FIRST_OBSERVER, enabled, error);
}

} // extern "C"

} // namespace almanac::c_api
