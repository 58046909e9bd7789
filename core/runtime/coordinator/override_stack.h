#pragma once

#include "runtime/coordinator/override.h"
#include "runtime/timeline/playing.h"

namespace almanac {

/// Both clocks at one moment.
struct Clocks {
    GameClock game;
    RealTime real = 0;

    /// The real time at which the running game clock reaches a time; now, if it has or never will.
    RealTime realAt(GameTime time) const;
};

/// What the game has pushed and not yet seen the end of.
class OverrideStack final : public LiveCues {
public:
    /// The pack must outlive it.
    OverrideStack(const Pack& pack, std::size_t capacity);

    /// Gives 0 when full.
    Handle push(const Override& what, const Clocks& now);
    /// Puts back one that was saved.
    void restore(const LiveOverride& live);
    void clear(Handle nextHandle);
    Handle nextHandle() const { return m_nextHandle; }

    /// Null if it is not live.
    LiveOverride* find(Handle handle);
    std::span<LiveOverride> all() { return m_live; }
    std::span<const LiveOverride> all() const { return m_live; }
    static void release(LiveOverride& live, const Clocks& now);

    /// Until the next lifetime ends; at least 1.
    RealTime spanUntilExpiry(RealTime now) const;
    /// Releases those whose lifetime is over, and drops those that have faded out.
    void retire(const Clocks& now);

    /// Fades are read at this real time. While `running`, at the real time that goes with each game
    /// time instead, so that one long step sees what many short ones would.
    void setClocks(const Clocks& clocks, bool running);
    void gather(GameTime time, CueList& list) override;

private:
    double timelineMs(const LiveOverride& live, GameTime time, RealTime real) const;
    bool finished(const LiveOverride& live, const Clocks& now) const;
    void addOverrideCue(const LiveOverride& live, RealTime real, CueList& list) const;
    void addTimelineCues(const LiveOverride& live, GameTime time, RealTime real,
                         CueList& list) const;

    const Pack* m_pack;
    std::size_t m_capacity;
    std::vector<LiveOverride> m_live; ///< In the order in which they apply.
    Handle m_nextHandle = 1;
    Clocks m_clocks;
    bool m_running = false;
};

} // namespace almanac
