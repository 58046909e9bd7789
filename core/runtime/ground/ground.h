#pragma once

#include "runtime/ground/histories.h"

namespace almanac {

/// The ground anywhere, at any time: the same physics over nature, the calendar and the journal. A
/// point is a mix of the plots around it.
class Ground {
public:
    /// Plots lie this far apart in height.
    static constexpr double bandMetres = 16;

    /// Both must outlive this, and the pipeline must serve no frame.
    Ground(const World& world, Pipeline& pipeline, GroundRoom room);

    GroundValues at(const Vector<StackShare>& mix, Vec3 position, GameTime time);
    /// Works toward the same, by drawing the weather about `work` times. Gives whether it is done.
    bool prepare(const Vector<StackShare>& mix, Vec3 position, GameTime time, std::uint64_t work);

private:
    GroundValues inBand(Plot plot);
    GroundValues onLattice(Plot plot, std::int64_t thaw, double spacing);

    const World* m_world;
    Pipeline* m_pipeline;
    GameTime m_delayStepMs;
    Usage m_usage;
    Tapes m_tapes;
    Patches m_patches;
    StrokeFinder m_strokes;
    Playback m_playback;
    Histories m_histories;

    // Of the point being asked for.
    Vec3 m_position;
    GameTime m_time = 0;
    bool m_isPresent = false;
    std::span<const Patch> m_near;
    Vector<Patch> m_shown; ///< Those that may show on the plot.
};

} // namespace almanac
