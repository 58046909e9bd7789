#include "runtime/base/inlining.h"
#include "runtime/coordinator/coordinator_state.h"
#include "runtime/sampler/forecast.h"
#include "runtime/time/zone.h"

#include <utility>

namespace almanac {

Coordinator::State::State(PackPtr pack, const SamplerOptions& options)
    : sampler(std::move(pack), options), evaluator(sampler.evaluator()),
      pacer(sampler.pack().model().rate), overrides(sampler.pack(), maxOverrides),
      ground(evaluator), water(evaluator), sea(sampler.pack().model(), water),
      observer(evaluator, ground), watcher(evaluator) {
    clocks.game.time = sampler.pack().model().start;
    ground.reset(clocks.game.time);
    watcher.restart({}, clocks.game.time);
}

void Coordinator::State::publish() {
    waterIsStale = true;
    World& world = evaluator.world();
    const bool hadLive = world.live != nullptr;
    overrides.retire(clocks);
    overrides.setClocks(clocks, false);
    world.live = overrides.all().empty() ? nullptr : &overrides;
    if (hadLive || world.live != nullptr) {
        evaluator.pipeline().forgetCues();
    }

    world.held = {hold ? hold->time : 0, hold ? 1.0 : 0.0};
    if (hold && hold->released) {
        world.held.weight = 1 - fadeRamp(static_cast<double>(clocks.real - *hold->released),
                                         static_cast<double>(hold->fade));
        if (world.held.weight <= 0) {
            hold.reset();
        }
    }
}

void Coordinator::State::beforeChange() {
    observer.beforeChange(clocks.game.time);
    watcher.disturb();
}

void Coordinator::State::forgetAll() {
    evaluator.forgetAll();
    water.forget();
}

void Coordinator::State::travel(GameTime to, bool running) {
    const GameTime from = clocks.game.time;
    GameTime cellMs = forecastCellMs(evaluator.pack());
    if (evaluator.world().live != nullptr) {
        overrides.setClocks(clocks, running);
        evaluator.pipeline().forgetCues();
        if (running) {
            // Fades on the real clock are then followed to half a real second.
            const double halfSecondMs = std::abs(clocks.game.rate.toDouble()) * 500;
            cellMs = std::clamp<GameTime>(static_cast<GameTime>(halfSecondMs), 1, cellMs);
        }
        if (clocks.game.rate.numerator == 0) {
            watcher.disturb();
        }
    }
    watcher.watch(observer.position(), from, to, cellMs);
    ground.advanceTo(to, observer.position());
    wind.advance(evaluator, from, to);
}

void Coordinator::State::light(std::span<Event> events) {
    for (Event& event : events) {
        if (event.kind != Event::Kind::Strike || !flashesEnabled) {
            continue;
        }
        const RealTime at = clocks.realAt(event.time);
        event.flashes = limiter.admit(event.strike, at);
        if (event.flashes > 0) {
            std::shift_left(lit.begin(), lit.end(), 1);
            lit.back() = {event.strike, event.flashes, at};
        }
    }
}

ALMANAC_SET_UP Coordinator::Coordinator(PackPtr pack, const SamplerOptions& options)
    : m_state(std::make_unique<State>(std::move(pack), options)) {}

Coordinator::~Coordinator() = default;
Coordinator::Coordinator(Coordinator&& other) noexcept = default;
Coordinator& Coordinator::operator=(Coordinator&& other) noexcept = default;

const Pack& Coordinator::pack() const { return m_state->sampler.pack(); }
Sampler& Coordinator::sampler() { return m_state->sampler; }
GameTime Coordinator::time() const { return m_state->clocks.game.time; }
RealTime Coordinator::realTime() const { return m_state->clocks.real; }
double Coordinator::rate() const { return m_state->pacer.rate(); }
void Coordinator::setRate(double gameSecondsPerRealSecond) {
    m_state->pacer.setRate(gameSecondsPerRealSecond);
}

void Coordinator::advance(RealTime span) {
    State& state = *m_state;
    span = std::min(span, maxRealTime - state.clocks.real);
    state.observer.beforeChange(time());
    state.watcher.clear();
    RealTime left = span;
    do {
        // Steps end where the rate changes or an override expires, wherever the host's steps end.
        const RealTime part = std::min(
            {left, state.overrides.spanUntilExpiry(state.clocks.real),
             state.sea.spanUntilStep(state.clocks.real, left, state.isScripted()),
             state.pacer.pace(state.clocks.game, state.evaluator.world(), state.sampler.sky())});
        GameClock moved = state.clocks.game;
        moved.advance(part);
        state.travel(moved.time, true);
        state.light(state.watcher.latestEvents());
        state.clocks = {moved, state.clocks.real + part};
        state.publish();
        state.sea.cross(state.clocks.real - part, state.clocks.real, time(), state.isScripted());
        left -= part;
    } while (left > 0);
    state.observer.pass(span);
}

void Coordinator::skip(GameTime span) {
    State& state = *m_state;
    const GameTime to = std::clamp(time() + std::clamp(span, -2 * maxGameTime, 2 * maxGameTime),
                                   -maxGameTime, maxGameTime);
    state.watcher.clear();
    state.travel(to, false);
    state.clocks.game.time = to;
    state.publish();
    state.observer.snap();
}

void Coordinator::setTime(GameTime time) {
    State& state = *m_state;
    state.clocks.game.time = std::clamp(time, -maxGameTime, maxGameTime);
    state.clocks.game.remainder = 0;
    state.ground.reset(this->time());
    state.wind = {};
    state.lit = {};
    state.publish();
    state.sea.settle(this->time(), 1, state.isScripted());
    state.observer.snap();
    state.watcher.restart(observer(), this->time());
}

void Coordinator::setTimeOfDay(GameTime msOfDay) {
    const Place& place = m_state->sampler.placeAt(observer());
    const Date today = toWall(pack().calendar(), place, time()).date;
    setTime(fromWall(pack().calendar(), place, {today, msOfDay}));
    if (m_state->hold && !m_state->hold->released) {
        m_state->hold->time = time();
        m_state->publish();
    }
}

void Coordinator::holdTimeOfDay() {
    if (!m_state->hold || m_state->hold->released) {
        m_state->beforeChange();
        m_state->hold = Hold{time()};
        m_state->publish();
    }
}

void Coordinator::releaseTimeOfDay(RealTime fade) {
    if (m_state->hold && !m_state->hold->released) {
        m_state->beforeChange();
        m_state->hold = Hold{m_state->hold->time, realTime(), fade};
        m_state->publish();
    }
}

std::span<const Event> Coordinator::events() const { return m_state->watcher.events(); }
std::size_t Coordinator::droppedEvents() const { return m_state->watcher.dropped(); }

void Coordinator::moveObserver(Vec3 position, double shelter) {
    m_state->observer.move(position, shelter, time());
}

void Coordinator::teleportObserver(Vec3 position, double shelter) {
    m_state->observer.teleport(position, shelter);
}

Vec3 Coordinator::observer() const { return m_state->observer.position(); }
const Sample& Coordinator::observed() { return m_state->observer.sheltered(time()); }
const Sample& Coordinator::outdoors() { return m_state->observer.outdoors(time()); }

const Sample& Coordinator::sample(Vec3 position, double shelter, bool ground) {
    return m_state->evaluator.sample({{time(), position}, shelter, ground, &m_state->ground});
}

void Coordinator::sample(const Batch& batch, double* rows) {
    m_state->evaluator.sample(time(), batch, &m_state->ground, rows);
}

Vec2 Coordinator::windDrift() {
    return wrapDrift(m_state->evaluator.windDrift(time()) +
                     m_state->wind.at(pack().model(), time()));
}

WaterSampler& Coordinator::water() {
    State& state = *m_state;
    if (std::exchange(state.waterIsStale, false)) {
        state.water.setMoment(time(), realTime(), state.sea.at(realTime()));
    }
    return state.water;
}

double Coordinator::flash() const {
    double brightness = 0;
    for (const auto& [strike, flashes, at] : m_state->lit) {
        const double seconds = static_cast<double>(realTime() - at) / realSecondNs;
        brightness = std::max(brightness, flashBrightness(strike, flashes, seconds));
    }
    return brightness;
}

void Coordinator::setFlashesEnabled(bool enabled) {
    m_state->flashesEnabled = enabled;
    if (!enabled) {
        m_state->lit = {};
    }
}

} // namespace almanac
