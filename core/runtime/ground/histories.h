#pragma once

#include "runtime/ground/playback.h"

namespace almanac {

/// The ground of any plot, as a pure function of time. What is kept from earlier calls changes no
/// answer.
///
/// A run of deposits starts up to two epochs back, but it is played only from the last thaw that
/// would have cleared any snow and dust at all. From there on it has the very same bits.
class Histories {
public:
    /// All must outlive it.
    Histories(Tapes& tapes, Playback& playback, const Usage& usage, GroundRoom room);

    /// For a plot with no patches. The time is the plot's own: see Script.
    GroundValues at(const Plot& plot, GameTime time, bool isPresent);
    /// For the same plot with patches, which `place` names together with its point. Patches count
    /// from the chunk that thawBefore() gives.
    GroundValues at(const Plot& plot, Hash place, std::int64_t thaw, GameTime time, bool isPresent);
    /// For a plot with no patches: nothing before this chunk shows on its ground at that time.
    std::int64_t thawBefore(const Plot& plot, GameTime time);

    /// Draws the weather at most about this many times more, and then gives answers of no use. None
    /// is no limit.
    void allow(std::optional<std::uint64_t> work);
    bool ranOut() const { return m_ranOut; }

private:
    /// One plot through one chunk.
    struct Record {
        Hash stack = 0;
        std::int64_t chunk = 0;
        Revision revision = 0;
        std::int32_t used = 0;
        bool isKnown = false;
        bool isPlain = false; ///< Its patches leave no trace in this chunk, and the rest is unset.
        std::optional<std::int64_t> thaw;
        float epochShare = 0; ///< At the start of the chunk, and how much more at its end.
        float epochShareMore = 0;
        GroundState start;
        GroundState state; ///< At the start of the stretch.
        Stretch stretch;
        GameTime shownAt = endOfTime;
        GroundValues shown;
    };

    /// What a chunk would take from deposits that never ran out, and what its strokes can do.
    struct Losses {
        float snow = 0;
        float dust = 0;
        bool clearsSnow = false;
        bool addsSnow = false;
        bool addsDust = false;
    };

    Hash keyOf(const Plot& plot, Hash place, std::int64_t chunk) const;
    GameTime holdsUntil(const Record& record, const Plot& plot) const;
    /// Null unless its start still holds.
    Record* find(Hash key, const Plot& plot);
    Record& keep(Hash key, const Plot& plot, std::int64_t chunk);
    Record* plainRecord(const Plot& plot, std::int64_t chunk);
    /// Null if the work that was allowed has run out.
    Record* patchedRecord(const Plot& plot, Hash place, std::int64_t thaw, std::int64_t chunk);
    Record& begin(Hash key, const Plot& plot, std::int64_t chunk, Runs<Deposit> earlier);
    GroundValues read(Record& record, const Plot& plot, GameTime time, bool isPresent);

    Losses lossesIn(const Plot& plot, std::int64_t chunk);
    std::optional<std::int64_t> findThaw(const Plot& plot, std::int64_t chunk);
    /// From the start of one chunk to that of a later one, with the water of the last.
    void play(GroundState& state, const Plot& plot, std::int64_t from, std::int64_t to,
              bool withWater);
    void playWithWater(GroundState& state, const Plot& plot, std::int64_t chunk, float epochShare);
    void playDeposits(GroundState& state, const Plot& plot, std::int64_t chunk);
    /// At the start of a chunk, for a run that started bare at a thaw.
    Runs<Deposit> plainDeposits(const Plot& plot, std::int64_t thaw, std::int64_t chunk);
    /// None if they are those of the plot without its patches.
    std::optional<Runs<Deposit>> patchedDeposits(const Plot& plot, std::int64_t thaw,
                                                 std::int64_t chunk);
    bool mayWork();

    const World* m_world;
    const GroundGrid* m_grid;
    Tapes* m_tapes;
    Playback* m_playback;
    const Usage* m_usage;
    Cache<Record> m_records;
    std::size_t m_mostRecords;
    std::optional<std::uint64_t> m_workUntil;
    bool m_ranOut = false;
};

} // namespace almanac
