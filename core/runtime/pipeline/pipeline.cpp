#include "runtime/pipeline/pipeline.h"

#include "runtime/base/inlining.h"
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

void holdToRanges(Canvas canvas, const StageTable& stage) {
    for (const auto& [min, max, channel] : stage.ranges) {
        canvas.values[channel] = math::heldBetween(min, canvas.values[channel], max);
    }
    for (const Channel channel : stage.angles) {
        canvas.holdToRange(channel);
    }
}

} // namespace

ALMANAC_SET_UP Pipeline::Pipeline(const World& world, std::size_t stackCapacity)
    : m_world(&world), m_tables(&world.pack->tables()), m_sky(world.pack->calendar()),
      m_stacks(world, stackCapacity), m_schedule(*world.pack, world.seed), m_base(world, m_sky),
      m_weather(world), m_everything(*world.pack),
      m_sample{m_tables->defaults, std::vector<double>(m_tables->weathers.size())} {
    const Model& model = world.pack->model();
    m_frontMsPerMetre = fromAbove(mapDirection(model.front.fromDegrees, 0, model.northOffset)) *
                        (-static_cast<double>(model.front.crossingMs) / model.front.widthMetres);
    m_mostFrontMs = static_cast<double>(model.front.crossingMs);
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
    return static_cast<GameTime>(math::heldBetween(
        -m_mostFrontMs, dot(fromAbove(position), m_frontMsPerMetre), m_mostFrontMs));
}

Canvas Pipeline::canvas(Trace* trace) {
    return {m_sample.values.data(), m_tables->channels.data(), trace};
}

const CueList& Pipeline::cuesAt(GameTime time, GameTime smearMs) {
    if (m_cueTime != std::pair(time, smearMs)) {
        gatherCues(time, smearMs);
    }
    return m_cues;
}

ALMANAC_NOT_INLINE void Pipeline::gatherCues(GameTime time, GameTime smearMs) {
    m_cueTime = {time, smearMs};
    m_cues.clear();
    m_schedule.gather(time, smearMs, m_cues);
    if (m_world->live != nullptr) {
        m_world->live->gather(time, m_cues);
    }
}

Sample& Pipeline::run(const Request& request, const Cover& cover) {
    if (m_instant != std::pair(request.time, request.depth)) {
        m_instant = {request.time, request.depth};
        m_base.moveTo(request.time, request.depth);
    }
    m_mix = &m_stacks.mix(cover);
    m_weather.gather(*m_mix, request.time, frontDelay(request.position), request.smearMs, m_sky);
    m_present.clear();
    if (!cuesAt(request.time, request.smearMs).cues.empty()) {
        weighCues(request, cover);
    }
    const Selection& selection = selectionOf(request);
    if (selection.hasWeathers()) {
        m_weather.writeStrengths(m_sample.weathers);
    }

    // The last stack of a mix has all of its regions.
    m_stages = m_mix->back().stack->rules.stages | m_weather.stages() | m_cues.stages;

    const Canvas values = canvas(request.trace);
    m_base.start(values, cover, *m_mix,
                 (request.origins & FromGameEverywhere) != 0 ? m_world->held : HeldSky{});
    if (request.position.y != 0) {
        deriveHeight(values, *m_mix, request.position.y, selection.has(channel::Pressure));
    }
    paintSteps(request, cover, Stage::Authored);
    if (selection.has(Stage::Falling)) {
        deriveFalling(values, *m_mix);
        paintDerived(request, cover, Stage::Falling);
    }
    if (request.depth != Depth::Falling && selection.has(Stage::Optics)) {
        deriveOptics(values);
        paintDerived(request, cover, Stage::Optics);
    }
    return m_sample;
}

void Pipeline::finish(const Request& request, const Cover& cover) {
    // Of what is derived, only the ground can be out of range by itself.
    if (!paintDerived(request, cover, Stage::Ground)) {
        holdToRanges(canvas(), m_tables->of(Stage::Ground));
    }
}

ALMANAC_NOT_INLINE void Pipeline::weighCues(const Request& request, const Cover& cover) {
    for (const Cue& cue : m_cues.cues) {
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

bool Pipeline::paintDerived(const Request& request, const Cover& cover, Stage stage) {
    if ((m_stages & stageBit(stage)) == 0 && request.trace == nullptr) {
        return false;
    }
    paintLateStage(request, cover, stage);
    return true;
}

ALMANAC_NOT_INLINE void Pipeline::paintLateStage(const Request& request, const Cover& cover,
                                                 Stage stage) {
    const Canvas values = canvas(request.trace);
    values.noteStart(stage);
    m_base.paint(values, stage);
    paintSteps(request, cover, stage);
}

void Pipeline::paintSteps(const Request& request, const Cover& cover, Stage stage) {
    const Canvas values = canvas(request.trace);
    m_weather.paint(values, stage, selectionOf(request));
    if (m_present.empty()) {
        paintLimits(values, cover, stage);
    } else {
        paintCues(values, request.position, stage, false);
        paintLimits(values, cover, stage);
        paintCues(values, request.position, stage, true);
    }
    holdToRanges(values, selectionOf(request).of(stage));
    if (request.catchUp != nullptr) {
        applyCatchUp(values, *request.catchUp, stage);
    }
    values.noteEnd(stage);
}

ALMANAC_NOT_INLINE void Pipeline::paintCues(const Canvas& canvas, Vec3 position, Stage stage,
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
    if (!m_mix->back().stack->rules.hasLimits) {
        return;
    }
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

ALMANAC_NOT_INLINE void Pipeline::applyCatchUp(const Canvas& canvas, const CatchUp& catchUp,
                                               Stage stage) const {
    for (const auto& [channel, speed] : heaviest(*m_mix).rules.catchUp) {
        if (canvas.channels[channel].stage != stage || speed <= 0) {
            continue;
        }
        const double most = speed * catchUp.seconds;
        const double behind =
            canvas.values[channel] - canvas.nearest(channel, catchUp.shown[channel]);
        if (std::abs(behind) > most) {
            canvas.values[channel] = catchUp.shown[channel] + std::copysign(most, behind);
            canvas.holdToRange(channel);
        }
    }
}

} // namespace almanac
