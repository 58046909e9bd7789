#pragma once

#include "runtime/pipeline/pipeline.h"

namespace almanac {

/// One stack's weather, with those clips and overrides that act on all of it and with some that act
/// on patches of it, as if those lay everywhere. Its times are nature's at the site: a front brings
/// that weather here later by `delayMs`, and cues go by the time here.
struct Script {
    const Stack* stack = nullptr;
    GameTime delayMs = 0;
    std::span<const Hash> patches{};

    bool includes(Hash patch) const {
        return patch == 0 || std::find(patches.begin(), patches.end(), patch) != patches.end();
    }
    /// Whether the stack lies in a timeline's region.
    bool isWithin(const Timeline& timeline, const Model& model) const;
    bool hasRegion(std::size_t region, const Model& model) const;
};

/// A while through which a script's weather is taken as constant.
struct Interval {
    GameTime until = 0;
    /// When nature and the calendar are read. What the game does never moves it, and is read at the
    /// start, so that nothing done now changes the ground up to now.
    GameTime middle = 0;
    bool hasStrokes = false; ///< Some operation on a value of the ground may act.
};

/// Cuts a script's time into intervals: from spell to spell where nothing falls, and at least once
/// a cell.
class Cutter {
public:
    /// Both must outlive it.
    Cutter(const World& world, Pipeline& pipeline) : m_world(&world), m_pipeline(&pipeline) {}

    /// The one that starts at a time. The episodes are all that touch it.
    Interval from(const Script& script, GameTime time, std::span<const Episode* const> episodes);

private:
    /// These two give whether anything falls.
    bool cutAtSpells(const Script& script, GameTime time, Span& span);
    bool cutAtClips(const Script& script, GameTime time, Span& span, bool& hasStrokes);

    const World* m_world;
    Pipeline* m_pipeline;
};

} // namespace almanac
