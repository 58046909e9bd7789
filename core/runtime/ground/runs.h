#pragma once

#include "runtime/ground/physics.h"

namespace almanac {

/// The ground's five values, which mix linearly.
struct GroundValues {
    float wetness = 0;
    float puddles = 0;
    float runoff = 0;
    float dust = 0;
    float snowDepth = 0;

    /// Equal values stay exactly as they are.
    GroundValues toward(const GroundValues& other, double share) const {
        const auto part = [share = static_cast<float>(share)](float a, float b) {
            return a + (b - a) * share;
        };
        return {part(wetness, other.wetness), part(puddles, other.puddles),
                part(runoff, other.runoff), part(dust, other.dust),
                part(snowDepth, other.snowDepth)};
    }
};

/// The ground has memory, yet any time must be quick to reach. So it is worked out in runs that
/// start bare at fixed times: those of deposits at each epoch, and those of water at each chunk.
/// Two runs are under way at any time, and the young one takes over from the old.
template <class T> struct Runs {
    T old{};
    T young{};

    /// At the start of a run.
    void renew() { *this = {young, {}}; }
    bool operator==(const Runs&) const = default;
};

struct GroundState {
    Runs<Deposit> deposits;
    Runs<SurfaceWater> water;
};

/// The epochs of one stack. They start as its summer ends, when any snow that goes at all is gone.
class Epochs {
public:
    Epochs(const Pack& pack, const StackRules& rules);

    /// The first chunk of the epoch that holds a chunk, and that of the next epoch.
    std::pair<std::int64_t, std::int64_t> around(std::int64_t chunk) const;

private:
    const GroundGrid* m_grid;
    GameTime m_lengthMs;
    GameTime m_phaseMs = 0;
};

/// The shares are how much of the epoch and of the chunk has passed.
GroundValues valuesOf(const GroundState& state, const Physics& physics, float epochShare,
                      float chunkShare);

} // namespace almanac
