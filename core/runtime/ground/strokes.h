#pragma once

#include "runtime/ground/runs.h"
#include "runtime/ground/script.h"

namespace almanac {

/// What a clip's or an override's operation on a value of the ground does to it through a while.
/// The ground is changed as the operation fades in, and stays so as it fades out. At full weight,
/// one that names a level also holds the ground there.
struct Stroke {
    /// At the start and at the end of the while: the operation, and the most that it has weighed.
    struct Side {
        Action action;
        double reached = 0;
    };

    Side before;
    Side after;
    bool holds = false;
    Hash patch = 0;
    bool isLevelOfWater = false; ///< It adds to wetness, puddles and runoff in their order.

    /// For a place where its patch weighs this much.
    void apply(GroundState& state, const Physics& physics, double weight) const;

private:
    float applied(float value, double weight) const;
};

/// Finds the strokes of a script.
class StrokeFinder {
public:
    /// Both must outlive it.
    StrokeFinder(const World& world, Schedule& schedule);

    /// Those between two of the script's times, in their order. If `upToPresent`, the live episodes
    /// count as they weigh now. Valid until the next call.
    std::span<const Stroke> between(const Script& script, GameTime from, GameTime to,
                                    bool upToPresent);

private:
    /// One run of a timeline at the two times, with the weight that it is played at.
    struct Run {
        Playing after;
        double beforeMs = 0;
        double weightBefore = 1;
        double weightAfter = 1;
        Hash patch = 0;
    };

    void addClips(const Script& script, const Run& run);
    void addEpisode(const Script& script, const Episode& episode, GameTime from,
                    const Phase& after);
    void addLeftover(const Script& script, const Episode& episode);

    const World* m_world;
    Schedule* m_schedule;
    Vector<const Episode*> m_episodes;
    Vector<Stroke> m_strokes;
};

} // namespace almanac
