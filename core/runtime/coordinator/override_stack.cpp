#include "runtime/coordinator/override_stack.h"

#include "runtime/model/noise.h"

namespace almanac {

namespace {

constexpr RealTime neverInRealTime = std::numeric_limits<RealTime>::max();

double fadeWeight(const LiveOverride& live, RealTime real) {
    const Override& what = live.what;
    // A fade in stops where it is at the release, so that the fade out starts from there.
    const RealTime risen = std::min(real, live.released.value_or(real)) - live.started;
    const double in = what.alreadyMs > 0
                          ? 1
                          : fadeRamp(static_cast<double>(risen), static_cast<double>(what.fadeIn));
    if (!live.released) {
        return in;
    }
    return in * (1 - fadeRamp(static_cast<double>(real - *live.released),
                              static_cast<double>(what.fadeOut)));
}

void confine(Cue& cue, const Override& what) {
    cue.ignoreLimits = cue.ignoreLimits || what.ignoreLimits;
    if (what.sphere) {
        cue.origin = FromGameLocally;
        cue.sphere = Sphere{what.sphere->center, what.sphere->radius};
        cue.sphereBlendMetres = what.sphere->blendMetres;
    }
}

} // namespace

RealTime Clocks::realAt(GameTime time) const {
    const RealTime span = game.spanUntil(time);
    return span < neverInRealTime - real ? real + span : real;
}

OverrideStack::OverrideStack(const Pack& pack, std::size_t capacity)
    : m_pack(&pack), m_capacity(capacity) {
    m_live.reserve(capacity);
}

Handle OverrideStack::push(const Override& what, const Clocks& now) {
    if (m_live.size() == m_capacity || m_nextHandle == 0) {
        return 0;
    }
    restore({m_nextHandle, what, now.real, now.game.time});
    return m_nextHandle++;
}

void OverrideStack::restore(const LiveOverride& live) {
    const auto rank = [this](const LiveOverride& other) {
        std::int64_t priority = other.what.priority;
        if (other.what.kind == Override::Kind::Timeline) {
            priority += m_pack->model().timelines[other.what.target].priority;
        }
        return std::pair(priority, other.handle);
    };
    m_live.insert(std::ranges::upper_bound(m_live, rank(live), {}, rank), live);
}

void OverrideStack::clear(Handle nextHandle) {
    m_live.clear();
    m_nextHandle = nextHandle;
}

LiveOverride* OverrideStack::find(Handle handle) {
    const auto found = std::ranges::find(m_live, handle, &LiveOverride::handle);
    return found == m_live.end() ? nullptr : &*found;
}

void OverrideStack::release(LiveOverride& live, const Clocks& now) {
    if (!live.released) {
        live.released = now.real;
        live.releasedInGame = now.game.time;
    }
}

RealTime OverrideStack::spanUntilExpiry(RealTime now) const {
    RealTime span = neverInRealTime;
    for (const LiveOverride& live : m_live) {
        if (!live.released && live.what.lifetime > 0) {
            span = std::min(span, live.what.lifetime - (now - live.started));
        }
    }
    return std::max<RealTime>(span, 1);
}

void OverrideStack::retire(const Clocks& now) {
    for (LiveOverride& live : m_live) {
        if (live.what.lifetime > 0 && now.real - live.started >= live.what.lifetime) {
            release(live, now);
        }
    }
    std::erase_if(m_live, [&](const LiveOverride& live) { return finished(live, now); });
}

double OverrideStack::timelineMs(const LiveOverride& live, GameTime time, RealTime real) const {
    const Model& model = m_pack->model();
    if (model.timelines[live.what.target].clock == TimelineClock::Game) {
        return static_cast<double>(time - live.startedInGame + live.what.alreadyMs);
    }
    return static_cast<double>(real - live.started) / 1e6 +
           static_cast<double>(live.what.alreadyMs) / model.pace;
}

bool OverrideStack::finished(const LiveOverride& live, const Clocks& now) const {
    if (live.what.kind != Override::Kind::Timeline) {
        return live.released && now.real - *live.released >= live.what.fadeOut;
    }
    const TimelineTable& table = m_pack->tables().timelines[live.what.target];
    const double ms = timelineMs(live, now.game.time, now.real);
    if (live.released && ms - timelineMs(live, live.releasedInGame, *live.released) >=
                             static_cast<double>(table.longestFadeOutMs)) {
        return true;
    }
    return !table.holds && m_pack->model().timelines[live.what.target].repeatMs == 0 &&
           ms >= static_cast<double>(table.lastMs);
}

void OverrideStack::setClocks(const Clocks& clocks, bool running) {
    m_clocks = clocks;
    m_running = running;
}

void OverrideStack::gather(GameTime time, CueList& list) {
    const RealTime real = m_running ? m_clocks.realAt(time) : m_clocks.real;
    for (const LiveOverride& live : m_live) {
        const std::size_t first = list.cues.size();
        if (live.what.kind == Override::Kind::Timeline) {
            addTimelineCues(live, time, real, list);
        } else {
            addOverrideCue(live, real, list);
        }
        for (Cue& cue : std::span(list.cues).subspan(first)) {
            confine(cue, live.what);
        }
    }
}

void OverrideStack::addOverrideCue(const LiveOverride& live, RealTime real, CueList& list) const {
    const Override& what = live.what;
    Cue& cue = list.cues.emplace_back();
    cue.origin = FromGameEverywhere;
    cue.weight = fadeWeight(live, real);
    cue.draw = mix(hashText("override"), live.handle);
    cue.handle = live.handle;
    if (what.kind == Override::Kind::Force) {
        cue.force = static_cast<std::uint8_t>(what.target);
        cue.intensity = what.amount[0];
    } else if (what.kind == Override::Kind::Forbid) {
        cue.forbid = weatherBit(what.target);
    } else {
        const ValueInfo& value = m_pack->values().owner(static_cast<Channel>(what.target));
        for (std::size_t part = 0; part < channelWidth(value.kind); ++part) {
            Action action{static_cast<Channel>(value.channel + part)};
            action.append(what.op, what.amount[part]);
            list.addAction(action, m_pack->tables());
        }
    }
}

void OverrideStack::addTimelineCues(const LiveOverride& live, GameTime time, RealTime real,
                                    CueList& list) const {
    const std::size_t timeline = live.what.target;
    const TimelineTable& table = m_pack->tables().timelines[timeline];
    const auto loopMs = static_cast<double>(m_pack->model().timelines[timeline].repeatMs);
    const double ms = timelineMs(live, time, real);
    const double releasedMs =
        live.released ? timelineMs(live, live.releasedInGame, *live.released) : ms;
    const std::int64_t lap = loopMs > 0 ? floorToInt(std::min(ms, releasedMs) / loopMs) : 0;

    // A lap's clips may last into the next one, so that a loop can cross-fade.
    for (std::int64_t number = std::max<std::int64_t>(lap - 1, 0); number <= lap; ++number) {
        const double startMs = static_cast<double>(number) * loopMs;
        if (number < lap && ms - startMs >= static_cast<double>(table.lastMs)) {
            continue;
        }
        addClipCues(
            *m_pack,
            {.timeline = timeline,
             .ms = ms - startMs,
             .releasedMs = live.released ? std::optional(releasedMs - startMs) : std::nullopt,
             .draw = mix(mix(table.draws, live.handle), static_cast<std::uint64_t>(number)),
             .handle = live.handle},
            list);
    }
}

} // namespace almanac
