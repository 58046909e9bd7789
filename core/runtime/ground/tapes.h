#pragma once

#include "runtime/ground/physics.h"
#include "runtime/ground/room.h"
#include "runtime/ground/script.h"
#include "runtime/ground/usage.h"

namespace almanac {

/// A script's weather through one interval, in a form that holds for every height.
struct Reading {
    std::int32_t until = 0; ///< These two are milliseconds into the chunk.
    std::int32_t middle = 0;
    float temperature = 0;
    /// Rain and snow where all that falls is liquid, and where all is frozen.
    float warmRain = 0;
    float warmSnow = 0;
    float coldRain = 0;
    float coldSnow = 0;
    float dustfall = 0;
    float thirst = -1; ///< Below 0 until it is asked for, as only the last days need it.
    bool hasStrokes = false;
    bool isBent = false; ///< The temperature does not simply fall with height.

    Forcing forcingAt(float degrees, const Physics& physics) const {
        const float frozen = physics.frozenShare(degrees);
        return {degrees, warmRain + (coldRain - warmRain) * frozen,
                warmSnow + (coldSnow - warmSnow) * frozen, dustfall, thirst};
    }
};

/// Nearly all of the cost of the ground's history lies in drawing the weather. So each script's is
/// drawn once, into a tape of readings, and every height and place plays that tape.
class Tapes {
    struct Page;

public:
    /// Follows one tape through one chunk.
    class Head {
    public:
        /// The script must outlive it. The tape's temperatures are for that height.
        Head(Tapes& tapes, const Script& script, std::int64_t chunk, double heightMetres = 0);

        /// For a time in the chunk, in milliseconds, and no earlier than the last one. Valid until
        /// any head is next used.
        const Reading& at(std::int32_t ms, bool withThirst);
        /// The one at a time, and those after it that are at hand.
        std::span<const Reading> from(std::int32_t ms) {
            at(ms, false);
            return std::span(m_page->readings).subspan(m_index, m_page->count - m_index);
        }

    private:
        Tapes* m_tapes;
        Script m_script;
        std::int64_t m_chunk;
        double m_heightMetres;
        Hash m_key;
        Page* m_page = nullptr;
        Hash m_pageKey = 0;
        std::int32_t m_pageStart = 0;
        std::size_t m_index = 0;
    };

    /// All three must outlive this, and the pipeline must serve no frame.
    Tapes(const World& world, Pipeline& pipeline, const Usage& usage, GroundRoom room);

    const World& world() const { return *m_world; }
    Schedule& schedule() { return m_pipeline->schedule(); }
    /// How many times it has drawn the weather, and other work in the same measure.
    std::uint64_t work() const { return m_work; }
    void addWork(std::uint64_t work) { m_work += work; }

private:
    /// A run of a tape's readings, which is filled as far as it has been asked for.
    struct Page {
        Hash key = 0;
        Hash stack = 0;
        std::int64_t chunk = 0;
        Revision revision = 0;
        GameTime dryingForgotten = 0;
        std::size_t count = 0;
        std::array<Reading, 30> readings;
    };

    bool hasCues(std::int64_t chunk, GameTime delayMs);
    Page& page(Hash key, const Script& script, std::int64_t chunk);
    std::span<const Episode* const> episodesIn(std::int64_t chunk, GameTime delayMs);
    Request request(const Script& script, std::int64_t chunk, GameTime from, GameTime middle,
                    double heightMetres);
    Reading read(const Script& script, std::int64_t chunk, std::int32_t from, double heightMetres);
    float readThirst(const Script& script, std::int64_t chunk, std::int32_t from,
                     std::int32_t middle);

    const World* m_world;
    const GroundGrid* m_grid;
    Pipeline* m_pipeline;
    const Usage* m_usage;
    Cutter m_cutter;
    Cache<Page> m_pages;
    std::size_t m_mostPages;
    std::uint64_t m_work = 0;

    Selection m_falling;
    Selection m_drying;
    CueList m_cues;
    std::optional<std::tuple<std::int64_t, GameTime, Revision>> m_episodesFor;
    Vector<const Episode*> m_episodes;
};

} // namespace almanac
