#pragma once

#include "runtime/journal/world.h"
#include "runtime/water/water_sampler.h"

namespace almanac {

/// How far overrides have moved the wind that each body's waves follow. Overrides fade on the real
/// clock, so this closes on them on a fixed grid of that clock, as fast as the lag would let it at
/// the usual pace.
class ScriptedSea {
public:
    /// The sampler must outlive this.
    ScriptedSea(const Model& model, WaterSampler& water);

    /// How much of a span can pass before cross() must be called.
    RealTime spanUntilStep(RealTime now, RealTime span, bool scripted) const;
    /// Call once the real clock has moved on, with the overrides as they then weigh.
    void cross(RealTime before, RealTime now, GameTime time, bool scripted);
    /// Closes this share of the gap to the overrides at once.
    void settle(GameTime time, double share, bool scripted);

    /// By body; empty if all are 0.
    std::span<const Vec2> at(RealTime now);
    std::span<const SeaOffset> offsets() const { return m_offsets; }
    bool isStirred() const { return m_stirred; }
    void restore(std::size_t body, SeaOffset offset);

private:
    WaterSampler* m_water;
    RealTime m_step;
    Vector<SeaOffset> m_offsets;
    Vector<Vec2> m_now;
    bool m_stirred = false;
};

} // namespace almanac
