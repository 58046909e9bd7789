#include "runtime/sampler/ground_cache.h"

#include "runtime/base/inlining.h"
#include "runtime/model/noise.h"

namespace almanac {

namespace {

/// Nature and the calendar's clips over one stack, with no position but a height.
class StackForcing final : public ForcingSource {
public:
    StackForcing(Pipeline& pipeline, const Stack& stack, double heightMetres)
        : m_pipeline(&pipeline), m_stack(&stack), m_heightMetres(heightMetres) {}

    const Settings& settings() override { return m_stack->rules.settings; }
    Forcing at(GameTime time) override { return run(time, Depth::Light, 0); }
    Forcing around(GameTime time, GameTime halfWidthMs) override {
        return run(time, Depth::Falling, halfWidthMs);
    }

private:
    Forcing run(GameTime time, Depth depth, GameTime smearMs) {
        const Request request{time, {0, m_heightMetres, 0}, depth, FromCalendar, smearMs};
        return Forcing::from(m_pipeline->run(request, m_stack->parts).values);
    }

    Pipeline* m_pipeline;
    const Stack* m_stack;
    double m_heightMetres;
};

} // namespace

void GroundValues::add(const GroundState& state, double weight) {
    wetness += weight * math::saturate(state.waterLevel);
    puddles += weight * math::saturate(state.waterLevel - 1);
    runoff += weight * math::saturate(state.waterLevel - 2);
    dust += weight * state.dust;
    snowDepth += weight * state.snowDepth;
}

void GroundValues::shift(const GroundState& offset) {
    const double level = state().waterLevel;
    GroundValues before;
    before.add({level}, 1);
    GroundValues after;
    after.add({level + offset.waterLevel}, 1);
    wetness += after.wetness - before.wetness;
    puddles += after.puddles - before.puddles;
    runoff += after.runoff - before.runoff;
    dust += offset.dust;
    snowDepth += offset.snowDepth;
}

void GroundValues::write(double* values) const {
    values[channel::Wetness] = wetness;
    values[channel::Puddles] = puddles;
    values[channel::Runoff] = runoff;
    values[channel::DustCover] = dust;
    values[channel::SnowDepth] = snowDepth;
}

ALMANAC_SET_UP GroundCache::GroundCache(const Pack& pack, Pipeline& pipeline, std::size_t capacity)
    : m_grid(pack.calendar()), m_pipeline(&pipeline), m_slots(capacity) {
    m_histories.reserve(capacity);
    while (m_histories.size() < capacity) {
        m_histories.emplace_back(m_grid);
    }
}

void GroundCache::forget() { std::ranges::fill(m_slots, Slot{}); }

GroundValues GroundCache::at(const std::vector<StackShare>& mix, double heightMetres,
                             GameTime time) {
    const double bands = heightMetres / bandMetres;
    const std::int64_t lower = floorToInt(bands);
    const double upperShare = bands - static_cast<double>(lower);
    const GroundGrid::Moment moment = m_grid.momentOf(time);
    GroundValues ground;
    for (const auto& [stack, weight] : mix) {
        ground.add(inBand(*stack, lower, moment), weight * (1 - upperShare));
        if (upperShare > 0) {
            ground.add(inBand(*stack, lower + 1, moment), weight * upperShare);
        }
    }
    return ground;
}

GroundState GroundCache::inBand(Stack& stack, std::int64_t band, const GroundGrid::Moment& moment) {
    std::size_t& slot = stack.groundSlots[static_cast<std::size_t>(band) & 1U];
    if (!m_slots[slot].holds(stack, band) || !m_histories[slot].reaches(moment)) {
        slot = warm(stack, band, moment);
    }
    m_slots[slot].lastUse = ++m_use;
    return m_histories[slot].at(moment);
}

ALMANAC_NOT_INLINE std::size_t GroundCache::warm(const Stack& stack, std::int64_t band,
                                                 const GroundGrid::Moment& moment) {
    auto slot = std::ranges::find_if(
        m_slots, [&](const Slot& candidate) { return candidate.holds(stack, band); });
    const bool known = slot != m_slots.end();
    if (!known) {
        slot = std::ranges::min_element(m_slots, {}, &Slot::lastUse);
        *slot = {stack.key, band};
    }
    const auto index = static_cast<std::size_t>(slot - m_slots.begin());
    if (!known) {
        m_histories[index].forget();
    }
    StackForcing forcing(*m_pipeline, stack, static_cast<double>(band) * bandMetres);
    m_histories[index].reach(moment, forcing);
    return index;
}

} // namespace almanac
