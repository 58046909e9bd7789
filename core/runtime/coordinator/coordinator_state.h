#pragma once

#include "runtime/coordinator/coordinator.h"
#include "runtime/coordinator/event_watcher.h"
#include "runtime/coordinator/flash.h"
#include "runtime/coordinator/observer.h"
#include "runtime/coordinator/override_stack.h"
#include "runtime/coordinator/pacer.h"
#include "runtime/coordinator/scripted_ground.h"
#include "runtime/coordinator/scripted_sea.h"
#include "runtime/coordinator/scripted_wind.h"

namespace almanac {

/// The real clock stops here, after 126 years, and no span of it is longer.
constexpr RealTime maxRealTime = 4'000'000'000'000'000'000;

/// A held time of day.
struct Hold {
    GameTime time = 0;
    std::optional<RealTime> released{};
    RealTime fade = 0;
};

/// The parts of a coordinator, for the files that implement it.
struct Coordinator::State {
    /// A strike that was given flashes.
    struct Lit {
        Strike strike;
        int flashes = 0;
        RealTime at = 0;
    };

    State(PackPtr pack, const SamplerOptions& options);

    /// Moves the game clock through to a time; `running` if the real clock goes with it.
    void travel(GameTime to, bool running);
    void light(std::span<Event> events);
    /// Tells the evaluator how the overrides and the held time of day now stand.
    void publish();
    /// Call before changing anything that the climate depends on.
    void beforeChange();
    /// Call after changing the site or the seed.
    void forgetAll();
    bool isScripted() const { return !overrides.all().empty(); }

    Sampler sampler;
    Evaluator& evaluator;
    Clocks clocks;
    Pacer pacer;
    std::optional<Hold> hold;
    OverrideStack overrides;
    ScriptedGround ground;
    ScriptedWind wind;
    WaterSampler water;
    ScriptedSea sea;
    bool waterIsStale = true;
    Observer observer;
    EventWatcher watcher;

    bool flashesEnabled = true;
    FlashLimiter limiter;
    std::array<Lit, 4> lit{}; ///< The latest, newest last.
};

} // namespace almanac
