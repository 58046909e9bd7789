#pragma once

#include "runtime/ground/patches.h"
#include "runtime/ground/strokes.h"
#include "runtime/ground/tapes.h"

#include <utility>

namespace almanac {

/// One piece of ground with a history of its own: a height in a stack, as a front reaches it with
/// some delay, and as some patches have passed over one point.
struct Plot {
    const Stack* stack = nullptr;
    const Physics* physics = nullptr; ///< The stack's.
    double heightMetres = 0;
    GameTime delayMs = 0;
    std::span<const Patch> patches{};
    Vec3 point{};

    Plot plain() const { return {stack, physics, heightMetres, delayMs}; }
};

/// A while of constant weather over a plot.
struct Stretch {
    GameTime from = 0;
    GameTime until = 0;
    Forcing forcing;
    bool hasStrokes = false;
};

/// Plays the tapes over a plot, and steps its ground by them.
class Playback {
public:
    /// All three must outlive it.
    Playback(Tapes& tapes, Patches& patches, StrokeFinder& strokes);

    /// Starts where a stretch does. The plot must last until the next start.
    void start(const Plot& plot, GameTime time, bool withThirst);
    /// Up to the end of the chunk.
    Stretch next();
    /// Goes through a whole chunk without thirst. Most stretches have no strokes and no patches,
    /// and for those it calls plain(forcing, hours), which must play no tape; for the rest,
    /// other(stretch).
    template <class Plain, class Other>
    void visitChunk(const Plot& plot, std::int64_t chunk, Plain plain, Other other) {
        const GameTime first = chunk * m_grid->chunkMs;
        const Physics physics = *plot.physics;
        const float cooling = physics.lapsePerMetre() * static_cast<float>(plot.heightMetres);
        const GameTime passed = firstPass(plot, {first, first + m_grid->chunkMs});
        start(plot, first, false);
        while (m_time != first + m_grid->chunkMs) {
            auto ms = static_cast<std::int32_t>(m_time - first);
            for (const Reading& reading : m_plain->level.from(ms)) {
                if (reading.hasStrokes || reading.isBent || first + reading.until > passed) {
                    break;
                }
                plain(reading.forcingAt(reading.temperature - cooling, physics),
                      hoursOf(reading.until - ms));
                ms = reading.until;
            }
            if (std::exchange(m_time, first + ms) == first + ms) {
                other(next());
            }
        }
    }

    /// On the ground's own clock: see GroundGrid.
    float hoursOf(GameTime span) const { return static_cast<float>(span) * m_hoursPerMs; }
    /// Takes the ground from the start of a stretch to a time within it or at its end.
    void step(GroundState& state, const Plot& plot, const Stretch& stretch, GameTime time,
              std::optional<float> epochShareForWater, bool isPresent = false);
    /// That step's strokes alone.
    void applyStrokes(GroundState& state, const Plot& plot, GameTime from, GameTime to,
                      bool isPresent);
    /// When any patch first passes over a plot within a span; `endOfTime` if none does.
    GameTime firstPass(const Plot& plot, Span span) const;

private:
    /// A patch that is over the plot, and how much.
    struct Weighed {
        Hash patch = 0;
        float weight = 0;
    };
    /// The heads on one script's tapes: at height 0, and at the two heights around the plot.
    struct Heads {
        Hash patches = 0;
        Tapes::Head level;
        std::optional<Tapes::Head> below{};
        std::optional<Tapes::Head> above{};
    };

    Forcing read(Heads& heads, const Script& script, Stretch& stretch);
    Stretch nextUnderPatches();

    Tapes* m_tapes;
    Patches* m_patches;
    StrokeFinder* m_strokes;
    const GroundGrid* m_grid;
    float m_hoursPerMs;

    const Plot* m_plot = nullptr;
    bool m_withThirst = false;
    std::int64_t m_chunk = 0;
    GameTime m_time = 0;
    std::optional<Heads> m_plain;
    std::optional<Heads> m_patched; ///< Of the last script that had patches.
    Vector<Pass> m_passes;          ///< By patch: the present or the next one, in the plot's time.
    Vector<Weighed> m_over;         ///< By falling weight.
    Vector<Hash> m_ids;
    Vector<Hash> m_strokeIds;
};

} // namespace almanac
