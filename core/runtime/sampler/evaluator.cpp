#include "runtime/sampler/evaluator.h"

#include "runtime/base/inlining.h"
#include "runtime/pipeline/derive.h"
#include "runtime/sampler/storm_wake.h"

namespace almanac {

namespace {

constexpr std::size_t leastGroundCaches = 8;
/// A stack is soon made again, unlike its ground.
constexpr std::size_t mostStacks = 32;
constexpr std::size_t historyStacks = 4;

} // namespace

ALMANAC_SET_UP Evaluator::Evaluator(PackPtr pack, const SamplerOptions& options)
    : m_world(std::move(pack), options.seed),
      m_frame(m_world, std::clamp(options.groundCaches, leastGroundCaches, mostStacks)),
      m_history(m_world, historyStacks),
      m_ground(*m_world.pack, m_history, std::max(options.groundCaches, leastGroundCaches)),
      m_drift(*m_world.pack, m_history), m_responses(*m_world.pack), m_selection(*m_world.pack) {
    m_cover.reserve(32);
    m_storms.reserve(16);
}

const Cover& Evaluator::cover(Vec3 position) {
    if (const std::pair asked(position, m_world.regions.version()); m_covered != asked) {
        m_covered = asked;
        m_world.regions.cover(position, m_cover);
    }
    return m_cover;
}

const Cover& Evaluator::openAir() {
    m_covered.reset();
    m_world.regions.coverOpenAir(m_cover);
    return m_cover;
}

ALMANAC_INLINE_ALL Sample& Evaluator::sample(const Probe& probe) {
    const Request& request = probe.request;
    cover(request.position);
    Sample& sample = m_frame.run(request, m_cover);
    if (probe.ground) {
        GroundValues ground = naturalGround(request, m_cover);
        if (probe.offsets != nullptr) {
            ground.shift(probe.offsets->at(request.position, m_cover));
        }
        ground.write(sample.values.data());
        m_frame.finish(request, m_cover);
    }
    if (probe.shelter > 0 || request.selection == nullptr ||
        request.selection->has(Stage::ReadOnly)) {
        applyShelterAndResponses(m_frame.canvas(request.trace), probe.shelter);
    }
    return sample;
}

ALMANAC_INLINE_ALL void Evaluator::sample(GameTime time, const Batch& batch,
                                          const GroundOffsets* offsets, double* rows) {
    m_selection.choose(batch.channels, !batch.weathers.empty());
    const bool ground = m_selection.has(Stage::Ground);
    const Depth depth = m_selection.depth();
    for (std::size_t point = 0; point < batch.positions.size(); ++point) {
        const Sample& found = sample({{.time = time,
                                       .position = batch.positions[point],
                                       .depth = depth,
                                       .selection = &m_selection},
                                      batch.shelters.empty() ? 0 : batch.shelters[point],
                                      ground,
                                      offsets});
        for (const std::int32_t channel : batch.channels) {
            *rows++ = found.values[static_cast<std::size_t>(channel)];
        }
        for (const std::int32_t weather : batch.weathers) {
            *rows++ = found.weathers[static_cast<std::size_t>(weather)];
        }
    }
}

GroundValues Evaluator::naturalGround(const Request& request, const Cover& cover) {
    const std::vector<StackShare>& mix = m_frame.mix();
    GroundValues ground =
        m_ground.at(mix, request.position.y, request.time - m_frame.frontDelay(request.position));
    if (m_wakeTime != request.time) {
        m_wakeTime = request.time;
        m_wakeIsNear = anyStormWake(pack(), m_frame.schedule(), groundGrid(), request.time);
    }
    if (!m_wakeIsNear) {
        return ground;
    }
    double wake = 0;
    for (const auto& [stack, weight] : mix) {
        wake += weight * stormWake(pack(), m_frame.schedule(), groundGrid(), stack->rules.settings,
                                   fromAbove(request.position), request.time);
    }
    if (wake > 0) {
        const double temperature = m_frame.canvas().values[channel::Temperature];
        wake *= exposure(pack().tables(), cover) * (1 - snowShare(mix, temperature));
        ground.shift({std::max(wake - ground.state().waterLevel, 0.0)});
    }
    return ground;
}

void Evaluator::applyShelterAndResponses(const Canvas& canvas, double shelter) {
    if (shelter > 0) {
        applyShelter(canvas, shelter);
    }
    m_responses.paint(canvas);
}

std::span<const ActiveStorm> Evaluator::storms(GameTime time) {
    m_storms.clear();
    for (const Cue& cue : m_frame.cuesAt(time).cues) {
        if (cue.storm) {
            m_storms.push_back(*cue.storm);
        }
    }
    return m_storms;
}

void Evaluator::forgetAll() {
    m_frame.forgetAll();
    m_history.forgetAll();
    m_ground.forget();
    m_drift.forget();
}

double exposure(const Tables& tables, const Cover& cover) {
    double share = 1;
    for (const Covering& part : cover) {
        share *= math::lerp(1, tables.climates[part.climate].exposure, part.weight);
    }
    return share;
}

} // namespace almanac
