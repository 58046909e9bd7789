#pragma once

#include "runtime/coordinator/event_watcher.h"
#include "runtime/coordinator/flash.h"
#include "runtime/coordinator/scout.h"
#include "runtime/coordinator/sight.h"

namespace almanac {

/// A player or a camera: a place, with its shelter, catch-up, events and flashes. Nothing else in
/// the world depends on it.
class Observer {
public:
    /// The evaluator must outlive it. It makes room for that many events ahead of need.
    Observer(Evaluator& evaluator, Vec3 position, double shelter, std::size_t eventRoom);

    Vec3 position() const { return m_sight.position(); }
    double shelter() const { return m_sight.shelter(); }
    /// Walking: values with a catch-up speed follow gradually.
    void move(Vec3 position, double shelter);
    /// Every value is at once as it is there.
    void teleport(Vec3 position, double shelter);

    /// The climate under its shelter; and the same in the open.
    const Sample& observed();
    const Sample& outdoors();

    /// What happened at it in the last advance or skip, in the order met.
    std::span<const Event> events() const { return m_watcher.events(); }
    /// Not 0 if that step's first events were left out: it keeps some 4,000, and looks back 32
    /// days.
    std::size_t droppedEvents() const { return m_watcher.dropped(); }
    /// The light of lightning now, 0 to 1, within the flash limit.
    double flash() const { return m_flashes.brightness(m_evaluator->world().clocks.real); }
    Flashes& flashes() { return m_flashes; }

    // For the coordinator.

    Sight& sight() { return m_sight; }
    EventWatcher& watcher() { return m_watcher; }
    /// Call before changing anything that the climate depends on.
    void beforeChange();
    /// Reports what it meets as the world's clocks go on from `before`, or with no real time, skip.
    void travel(const Clocks& before, bool skips);
    /// Takes things as they are, and reports nothing for getting there.
    void restart();
    /// See Scout::step().
    bool scout(RealTime span, bool mayWork);

private:
    Evaluator* m_evaluator;
    Sight m_sight;
    EventWatcher m_watcher;
    Flashes m_flashes;
    Scout m_scout;
    bool m_hasJumped = false;
    bool m_isRead = false; ///< The game wants the ground here.
};

} // namespace almanac
