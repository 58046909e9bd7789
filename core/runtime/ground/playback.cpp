#include "runtime/ground/playback.h"

#include "runtime/base/ranges.h"
#include "runtime/model/noise.h"

namespace almanac {

namespace {

/// Where something sets or bounds the temperature, it is read at heights this far apart.
constexpr double bentMetres = 256;

} // namespace

Playback::Playback(Tapes& tapes, Patches& patches, StrokeFinder& strokes)
    : m_tapes(&tapes), m_patches(&patches), m_strokes(&strokes),
      m_grid(&tapes.world().pack->tables().grid),
      m_hoursPerMs(1 / static_cast<float>(m_grid->hourMs)) {
    m_passes.reserve(64);
    m_over.reserve(64);
    m_ids.reserve(64);
    m_strokeIds.reserve(64);
}

void Playback::start(const Plot& plot, GameTime time, bool withThirst) {
    m_plot = &plot;
    m_withThirst = withThirst;
    m_chunk = m_grid->chunkOf(time);
    m_time = time;
    m_plain.emplace(Heads{0, {*m_tapes, {plot.stack, plot.delayMs}, m_chunk}});
    m_patched.reset();
    m_passes.assign(plot.patches.size(), {time, time});
}

Forcing Playback::read(Heads& heads, const Script& script, Stretch& stretch) {
    const GameTime start = m_chunk * m_grid->chunkMs;
    const auto ms = static_cast<std::int32_t>(stretch.from - start);
    const Reading reading = heads.level.at(ms, m_withThirst);
    stretch.until = std::min(stretch.until, start + reading.until);
    stretch.hasStrokes = stretch.hasStrokes || reading.hasStrokes;

    const double height = m_plot->heightMetres;
    float temperature =
        reading.temperature - m_plot->physics->lapsePerMetre() * static_cast<float>(height);
    if (reading.isBent) {
        const double below = static_cast<double>(floorToInt(height / bentMetres)) * bentMetres;
        if (!heads.below) {
            heads.below.emplace(*m_tapes, script, m_chunk, below);
            heads.above.emplace(*m_tapes, script, m_chunk, below + bentMetres);
        }
        temperature = heads.below->at(ms, false).temperature;
        if (height > below) {
            temperature += (heads.above->at(ms, false).temperature - temperature) *
                           static_cast<float>((height - below) / bentMetres);
        }
    }
    return reading.forcingAt(temperature, *m_plot->physics);
}

Stretch Playback::next() {
    Stretch stretch{m_time, endOfTime};
    if (m_passes.empty()) {
        stretch.forcing = read(*m_plain, {m_plot->stack, m_plot->delayMs}, stretch);
    } else {
        stretch = nextUnderPatches();
    }
    m_time = stretch.until;
    return stretch;
}

// Patches mix as regions do: they join in order of falling weight, and each set has its own tape.
Stretch Playback::nextUnderPatches() {
    const Plot& plot = *m_plot;
    Stretch stretch{m_time, endOfTime};
    m_over.clear();
    for (std::size_t index = 0; index < m_passes.size(); ++index) {
        Pass& pass = m_passes[index];
        if (pass.until <= m_time) {
            pass = m_patches->firstPass(plot.patches[index], plot.point, m_time + plot.delayMs,
                                        (m_chunk + 1) * m_grid->chunkMs + plot.delayMs);
            pass.from -= plot.delayMs;
            pass.until -= plot.delayMs;
        }
        stretch.until = std::min(stretch.until, pass.from > m_time ? pass.from : pass.until);
        if (pass.from <= m_time) {
            const Weighed over{plot.patches[index].id, pass.weight};
            m_over.insert(ranges::upper_bound(m_over, -over.weight, {},
                                              [](Weighed other) { return -other.weight; }),
                          over);
        }
    }
    m_ids.clear();
    if (m_over.empty()) {
        stretch.forcing = read(*m_plain, {plot.stack, plot.delayMs}, stretch);
        return stretch;
    }
    stretch.forcing = {0, 0, 0, 0, 0};
    if (m_over.front().weight < 1) {
        stretch.forcing.add(read(*m_plain, {plot.stack, plot.delayMs}, stretch),
                            1 - m_over.front().weight);
    }
    m_ids.resize(m_over.size());
    std::transform(m_over.begin(), m_over.end(), m_ids.begin(), std::mem_fn(&Weighed::patch));
    Hash set = 0;
    for (std::size_t count = 1; count <= m_over.size(); ++count) {
        set = mix(set, m_ids[count - 1]);
        const float share =
            m_over[count - 1].weight - (count < m_over.size() ? m_over[count].weight : 0);
        if (share <= 0) {
            continue;
        }
        const Script script{plot.stack, plot.delayMs, std::span(m_ids).first(count)};
        if (!m_patched || m_patched->patches != set) {
            m_patched.emplace(Heads{set, {*m_tapes, script, m_chunk}});
        }
        stretch.forcing.add(read(*m_patched, script, stretch), share);
    }
    return stretch;
}

void Playback::applyStrokes(GroundState& state, const Plot& plot, GameTime from, GameTime to,
                            bool isPresent) {
    const GameTime here = from + plot.delayMs;
    const auto weightOf = [&](const Patch& patch) {
        const Pass pass = m_patches->firstPass(patch, plot.point, here, here + 1);
        return pass.from <= here ? pass.weight : 0;
    };
    m_strokeIds.clear();
    for (const Patch& patch : plot.patches) {
        if (weightOf(patch) > 0) {
            m_strokeIds.push_back(patch.id);
        }
    }
    for (const Stroke& stroke :
         m_strokes->between({plot.stack, plot.delayMs, m_strokeIds}, from, to, isPresent)) {
        stroke.apply(state, *plot.physics,
                     stroke.patch == 0
                         ? 1
                         : weightOf(*ranges::find(plot.patches, stroke.patch, &Patch::id)));
    }
}

void Playback::step(GroundState& state, const Plot& plot, const Stretch& stretch, GameTime time,
                    std::optional<float> epochShareForWater, bool isPresent) {
    const Physics& physics = *plot.physics;
    const float hours = hoursOf(time - stretch.from);
    auto& [old, young] = state.deposits;
    const bool areOne = old == young;
    float meltwater = physics.step(old, stretch.forcing, hours);
    if (areOne) {
        young = old;
    } else {
        meltwater += (physics.step(young, stretch.forcing, hours) - meltwater) *
                     epochShareForWater.value_or(0);
    }
    if (epochShareForWater) {
        physics.step(state.water.old, meltwater, stretch.forcing, hours);
        physics.step(state.water.young, meltwater, stretch.forcing, hours);
    }
    if (stretch.hasStrokes) {
        applyStrokes(state, plot, stretch.from, time, isPresent);
    }
}

GameTime Playback::firstPass(const Plot& plot, Span span) const {
    GameTime first = endOfTime;
    for (const Patch& patch : plot.patches) {
        const Pass pass = m_patches->firstPass(patch, plot.point, span.from + plot.delayMs,
                                               std::min(span.until, first) + plot.delayMs);
        if (pass.weight > 0 && pass.from - plot.delayMs < span.until) {
            first = std::min(first, std::max(pass.from - plot.delayMs, span.from));
        }
    }
    return first;
}

} // namespace almanac
