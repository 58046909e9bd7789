#include "runtime/coordinator/observer.h"

#include <utility>

namespace almanac {

namespace {

/// What is left of a strike's strength under full shelter.
constexpr double shelteredShare = 0.5;

} // namespace

Observer::Observer(Evaluator& evaluator, Vec3 position, double shelter, std::size_t eventRoom)
    : m_evaluator(&evaluator), m_sight(evaluator), m_watcher(evaluator, eventRoom) {
    m_sight.teleport(position, shelter);
    restart();
}

void Observer::move(Vec3 position, double shelter) { m_sight.move(position, shelter); }

void Observer::teleport(Vec3 position, double shelter) {
    m_sight.teleport(position, shelter);
    m_hasJumped = true;
}

const Sample& Observer::observed() {
    m_isRead = true;
    return m_sight.sheltered();
}

const Sample& Observer::outdoors() {
    m_isRead = true;
    return m_sight.outdoors();
}

void Observer::beforeChange() {
    m_sight.beforeChange();
    m_watcher.disturb();
}

void Observer::travel(const Clocks& before, bool skips) {
    const World& world = m_evaluator->world();
    const GameTime now = world.clocks.game.time;
    if (now == before.game.time && !world.journal.live().empty()) {
        m_watcher.disturb();
    }
    const bool hasJumped = std::exchange(m_hasJumped, false);
    m_watcher.follow(position(),
                     skips || hasJumped ? maxRealTime : world.clocks.real - before.real);
    // A server may have set the clock back a little, and what was reported is not reported again.
    if (!skips && before.game.rate.numerator >= 0 && now < m_watcher.time()) {
        return;
    }
    m_watcher.watch(now);
    for (Event& event : m_watcher.latestEvents()) {
        if (event.kind == Event::Kind::Strike) {
            event.strike.strength *= math::lerp(1, shelteredShare, shelter());
            event.flashes = skips ? 0 : m_flashes.light(event.strike, before.realAt(event.time));
        }
    }
}

void Observer::restart() {
    m_sight.snap();
    m_flashes.reset(false);
    m_watcher.restart(position(), m_evaluator->world().clocks.game.time);
}

bool Observer::scout(RealTime span, bool mayWork) {
    return m_isRead && m_scout.step(*m_evaluator, position(), span, mayWork);
}

} // namespace almanac
