#include "runtime/pipeline/pipeline.h"

#include "runtime/pipeline/derive.h"
#include "runtime/timeline/storm.h"

namespace almanac {

namespace {

constexpr std::size_t usualCues = 64;

void traceCue(const Canvas& canvas, Channel channel, const Cue& cue, double weight) {
    if (!canvas.traces(channel)) {
        return;
    }
    if (cue.timeline != nullptr) {
        canvas.trace->add(Explanation::Source::Clip, cue.timeline->id, cue.clip, weight,
                          canvas.values[channel]);
    } else {
        canvas.trace->add(Explanation::Source::Override, {}, cue.handle, weight,
                          canvas.values[channel]);
    }
}

/// The first line of an explanation: where the traced value starts, once its stage has come.
void traceStart(const Canvas& canvas, Stage stage) {
    const Channel channel = canvas.trace->channel;
    const Stage own = canvas.channels[channel].stage;
    if (own == stage || (own == Stage::ReadOnly && stage == Stage::Authored)) {
        canvas.note(channel, own == Stage::Authored ? Explanation::Source::Default
                                                    : Explanation::Source::Derived);
    }
}

} // namespace

Pipeline::Pipeline(const World& world, std::size_t stackCapacity)
    : m_world(&world), m_tables(&world.pack->tables()), m_sky(world.pack->calendar()),
      m_stacks(world, stackCapacity), m_schedule(*world.pack, world.seed), m_base(world, m_sky),
      m_weather(world),
      m_sample{m_tables->defaults, std::vector<double>(m_tables->weathers.size())} {
    const Model& model = world.pack->model();
    m_frontMsPerMetre = fromAbove(mapDirection(model.front.fromDegrees, 0, model.northOffset)) *
                        (-static_cast<double>(model.front.crossingMs) / model.front.widthMetres);
    m_cues.cues.reserve(usualCues);
    m_cues.actions.reserve(4 * usualCues);
    m_present.reserve(usualCues);
}

void Pipeline::forgetAll() {
    forgetCues();
    m_stacks.forget();
    m_base.forget();
}

// Beyond the map the delay levels off, so that far points need no far weather.
GameTime Pipeline::frontDelay(Vec3 position) const {
    const auto most = static_cast<double>(m_world->pack->model().front.crossingMs);
    return static_cast<GameTime>(
        std::min(std::max(dot(fromAbove(position), m_frontMsPerMetre), -most), most));
}

Canvas Pipeline::canvas(Trace* trace) {
    return {m_sample.values.data(), m_tables->channels.data(), trace};
}

const CueList& Pipeline::cuesAt(GameTime time, GameTime smearMs) {
    if (m_cueTime != std::pair(time, smearMs)) {
        m_cueTime = {time, smearMs};
        m_cues.clear();
        m_schedule.gather(time, smearMs, m_cues);
        if (m_world->live != nullptr) {
            m_world->live->gather(time, m_cues);
        }
    }
    return m_cues;
}

Sample& Pipeline::run(const Request& request, const Cover& cover) {
    if (m_instant != std::pair(request.time, request.depth)) {
        m_instant = {request.time, request.depth};
        m_base.moveTo(request.time, request.depth);
    }
    m_mix = &m_stacks.mix(cover);
    m_base.look(*m_mix, (request.origins & FromGameEverywhere) != 0 ? m_world->held : HeldSky{});
    m_weather.gather(*m_mix, request.time - frontDelay(request.position), request.smearMs, m_sky);
    weighCues(request, cover);
    m_weather.writeStrengths(m_sample.weathers);

    const Canvas values = canvas(request.trace);
    m_base.paintBlank(values);
    paintStage(request, cover, Stage::Authored);
    deriveFalling(values, *m_mix);
    paintStage(request, cover, Stage::Falling);
    if (request.depth != Depth::Falling) {
        deriveOptics(values);
        paintStage(request, cover, Stage::Optics);
    }
    return m_sample;
}

void Pipeline::finish(const Request& request, const Cover& cover) {
    paintStage(request, cover, Stage::Ground);
}

void Pipeline::weighCues(const Request& request, const Cover& cover) {
    m_present.clear();
    for (const Cue& cue : cuesAt(request.time, request.smearMs).cues) {
        if ((cue.origin & request.origins) == 0) {
            continue;
        }
        const Presence presence = presenceOf(cue, request.position, cover);
        if (presence.suppression > 0 && (cue.force || cue.forbid != 0)) {
            m_weather.obey(cue, presence);
        }
        if (presence.weight > 0) {
            m_present.push_back({&cue, presence.weight});
        }
    }
}

void Pipeline::paintStage(const Request& request, const Cover& cover, Stage stage) {
    const Canvas values = canvas(request.trace);
    if (request.trace != nullptr) {
        traceStart(values, stage);
    }
    const bool first = stage == Stage::Authored;
    if (first || ((m_tables->authoredStages | m_cues.stages) & stageBit(stage)) != 0) {
        m_base.paintCurves(values, cover, stage);
        if (first && request.position.y != 0) {
            deriveHeight(values, *m_mix, request.position.y);
        }
        m_base.paintAirMasses(values, *m_mix, stage);
        m_weather.paint(values, stage);
        paintCues(values, request.position, stage, false);
        paintLimits(values, cover, stage);
        paintCues(values, request.position, stage, true);
    }
    settle(values, request.catchUp, stage);
}

void Pipeline::paintCues(const Canvas& canvas, Vec3 position, Stage stage,
                         bool ignoringLimits) const {
    for (const auto& [cue, weight] : m_present) {
        if (cue->ignoreLimits != ignoringLimits) {
            continue;
        }
        for (const Action& action : m_cues.actionsOf(*cue)) {
            if (canvas.channels[action.channel].stage == stage) {
                canvas.apply(action, weight);
                traceCue(canvas, action.channel, *cue, weight);
            }
        }
        if (cue->storm && cue->storm->windSpeed > 0 && stage == Stage::Authored) {
            const bool northern = heaviest(*m_mix).rules.place->latitude >= 0;
            addWind(canvas, stormWind(*cue->storm, fromAbove(position), northern) * weight,
                    m_world->pack->model().northOffset);
            traceCue(canvas, channel::WindSpeed, *cue, weight);
            traceCue(canvas, channel::WindDirection, *cue, weight);
        }
    }
}

void Pipeline::paintLimits(const Canvas& canvas, const Cover& cover, Stage stage) const {
    for (const Covering& part : cover) {
        for (const Action& action : m_tables->climates[part.climate].limits) {
            if (canvas.channels[action.channel].stage != stage) {
                continue;
            }
            canvas.apply(action, part.weight);
            if (canvas.traces(action.channel)) {
                canvas.trace->add(Explanation::Source::Limit,
                                  m_world->regions.find(part.region)->id, 0, part.weight,
                                  canvas.values[action.channel]);
            }
        }
    }
}

void Pipeline::settle(const Canvas& canvas, const CatchUp* catchUp, Stage stage) const {
    const std::vector<Channel>& channels = m_tables->stageChannels[static_cast<std::size_t>(stage)];
    for (const Channel channel : channels) {
        canvas.holdToRange(channel);
    }
    if (catchUp != nullptr) {
        const std::vector<double>& speeds = heaviest(*m_mix).rules.catchUp;
        for (const Channel channel : channels) {
            const double most = speeds[channel] * catchUp->seconds;
            const double value = canvas.values[channel];
            const double behind = value - canvas.nearest(channel, catchUp->shown[channel]);
            if (speeds[channel] > 0 && std::abs(behind) > most) {
                canvas.values[channel] = catchUp->shown[channel] + std::copysign(most, behind);
                canvas.holdToRange(channel);
            }
        }
    }
    if (canvas.trace != nullptr && canvas.channels[canvas.trace->channel].stage == stage) {
        Explanation& last = canvas.trace->steps.back();
        const double value = canvas.values[canvas.trace->channel];
        if (canvas.channels[canvas.trace->channel].period > 0 ||
            std::abs(last.value - value) < 1e-9) {
            last.value = value;
        } else {
            canvas.note(canvas.trace->channel, Explanation::Source::Range);
        }
    }
}

} // namespace almanac
