#pragma once

#include "runtime/journal/world.h"
#include "runtime/timeline/schedule.h"

namespace almanac {

/// Something that acts on the ground in some places only: an episode's sphere, or a storm.
struct Patch {
    Hash id = 0;
    const Episode* episode = nullptr; ///< Null for a storm on the calendar.
    std::size_t timeline = 0;
    const StormTable* storm = nullptr;
    Bounds bounds{};
    /// Its trace is worked out at points this far apart, in metres, and mixed between them.
    double spacing = 1;
    bool isLasting = true;

    /// A sphere that has never moved.
    bool isStill() const { return storm == nullptr && episode->path.size() == 1; }
    /// Of an episode's sphere around a centre.
    double weightAround(Vec3 center, Vec3 point) const;
};

/// A while through which a patch weighs the same at a point.
struct Pass {
    GameTime from = endOfTime;
    GameTime until = endOfTime;
    float weight = 0;
};

/// Finds the patches at a point, and when each passed over it.
class Patches {
public:
    /// Both must outlive it.
    Patches(const World& world, Schedule& schedule);

    /// Those that may ever have touched a point. Valid until the next call.
    std::span<const Patch> near(Vec3 point);
    /// Whether one was anywhere at all within a span.
    bool isActive(const Patch& patch, Span span) const;
    /// The first that has some weight and ends after a time. One from `until` on may be left out.
    Pass firstPass(const Patch& patch, Vec3 point, GameTime after, GameTime until) const;

private:
    template <class Visit> void visitPatchesOf(const Episode& episode, Visit visit) const;
    Pass firstStay(const Patch& patch, Vec3 point, GameTime after, GameTime until) const;
    Pass firstSweep(const Patch& patch, Vec3 point, GameTime after, GameTime until) const;
    /// The time from which a storm's clip next plays, and the weight of its storm then.
    std::pair<GameTime, double> stormAt(const Patch& patch, Vec3 point, GameTime time) const;

    const World* m_world;
    Schedule* m_schedule;
    Vector<Patch> m_settled; ///< The calendar's, and then those of episodes that have ended.
    std::size_t m_calendarCount = 0;
    Revision m_endedRevision = 0;
    Vector<Patch> m_near;
};

} // namespace almanac
