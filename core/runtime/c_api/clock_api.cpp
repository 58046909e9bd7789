#include "runtime/c_api/call.h"

namespace almanac::c_api {

namespace {

/// A hundred years, which leaves room in 63 bits for the fades and lifetimes that count from it.
constexpr double lastRealTime = 3.2e18;
constexpr std::size_t groundCacheBytes = 100'000;

} // namespace

bool readOptions(Call& call, const alm_options* given, SamplerOptions& options) {
    alm_options whole = defaultsOf(alm_options_defaults);
    if ((given && !call.read("options", given, whole)) ||
        !call.range("options.ground_caches", whole.ground_caches, 1, 4096)) {
        return false;
    }
    options.seed = whole.use_seed ? std::optional(whole.seed) : std::nullopt;
    options.room.readyBytes = static_cast<std::size_t>(whole.ground_caches) * groundCacheBytes;
    if (whole.cache_bytes != 0) {
        options.room.mostBytes = static_cast<std::size_t>(
            std::min<std::uint64_t>(whole.cache_bytes, std::numeric_limits<std::size_t>::max()));
        options.room.readyBytes = std::min(options.room.readyBytes, options.room.mostBytes);
    }
    return true;
}

extern "C" {

void alm_options_defaults(alm_options* options, size_t size) {
    writeDefaults(
        options, size,
        {.ground_caches = static_cast<std::int32_t>(GroundRoom{}.readyBytes / groundCacheBytes)});
}

alm_status alm_create_coordinator(const alm_pack* pack, const alm_options* options,
                                  alm_coordinator** coordinator, alm_error* error) {
    return withPack(pack, error, [&](Call& call) {
        SamplerOptions chosen;
        if (call.given("coordinator", static_cast<const void*>(coordinator)) &&
            readOptions(call, options, chosen)) {
            Coordinator core(pack->catalog->pack, chosen);
            auto shared = makeShared<SharedWorld>(SharedWorld{pack->catalog, core.world()});
            *coordinator =
                makeOwned<alm_coordinator>(
                    alm_coordinator{pack->catalog, std::move(core), chosen.room, std::move(shared)})
                    .release();
        }
    });
}

void alm_destroy_coordinator(alm_coordinator* coordinator) { Destroy()(coordinator); }

alm_status alm_advance(alm_coordinator* coordinator, double real_seconds, alm_error* error) {
    Call call(error);
    RealTime span = 0;
    return call.seconds("real_seconds", real_seconds, span)
               ? alm_advance_ns(coordinator, span, error)
               : call.status();
}

alm_status alm_advance_ns(alm_coordinator* coordinator, int64_t real_ns, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        const double left = lastRealTime - static_cast<double>(coordinator->core.realTime());
        if (call.range("real_ns", static_cast<double>(real_ns), 0, left)) {
            coordinator->core.advance(real_ns);
        }
    });
}

alm_status alm_skip(alm_coordinator* coordinator, int64_t game_ms, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        const GameTime now = coordinator->core.time();
        if (call.require(game_ms >= -maxGameTime - now && game_ms <= maxGameTime - now, "game_ms",
                         "It leads past the end of the clock.",
                         "Stay within ALM_MAX_TIME of zero.")) {
            coordinator->core.skip(game_ms);
        }
    });
}

alm_status alm_set_time(alm_coordinator* coordinator, alm_time time, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (call.time("time", time)) {
            coordinator->core.setTime(time);
        }
    });
}

alm_status alm_set_time_of_day(alm_coordinator* coordinator, int64_t ms_of_day, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (call.range("ms_of_day", static_cast<double>(ms_of_day), 0,
                       static_cast<double>(coordinator->calendar().dayMs() - 1))) {
            coordinator->core.setTimeOfDay(ms_of_day);
        }
    });
}

alm_status alm_set_rate(alm_coordinator* coordinator, double rate, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (call.range("rate", rate, -Rate::limit, Rate::limit)) {
            coordinator->core.setRate(rate);
        }
    });
}

alm_status alm_hold_time_of_day(alm_coordinator* coordinator, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall&) { coordinator->core.holdTimeOfDay(); });
}

alm_status alm_release_time_of_day(alm_coordinator* coordinator, double fade_seconds,
                                   alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        RealTime fade = 0;
        if (call.seconds("fade_seconds", fade_seconds, fade)) {
            coordinator->core.releaseTimeOfDay(fade);
        }
    });
}

alm_time alm_get_time(const alm_coordinator* coordinator) {
    return coordinator ? coordinator->core.time() : ALM_NO_TIME;
}

int64_t alm_get_real_ns(const alm_coordinator* coordinator) {
    return coordinator ? coordinator->core.realTime() : ALM_NO_TIME;
}

double alm_get_rate(const alm_coordinator* coordinator) {
    return coordinator ? coordinator->core.rate() : notANumber;
}

} // extern "C"

} // namespace almanac::c_api
