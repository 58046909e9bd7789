#include "runtime/ground/strokes.h"

namespace almanac {

namespace {

/// How far a clip has faded in, which stays as it was once its timeline is released.
double reachedBy(const Clip& clip, double ms, std::optional<double> releasedMs) {
    return fadeRamp(std::min(ms, releasedMs.value_or(ms)) - static_cast<double>(clip.atMs),
                    static_cast<double>(clip.fadeInMs));
}

} // namespace

float Stroke::applied(float value, double weight) const {
    const double was = before.reached * weight;
    const double is = after.reached * weight;
    const Action& last = before.action;
    const Action& next = after.action;
    double result = value;
    if (!next.isLevel()) {
        const double factor = math::lerp(1, last.scale, was);
        if (factor > 0 &&
            std::tuple(was, last.scale, last.offset) != std::tuple(is, next.scale, next.offset)) {
            result = (result - last.offset * was) / factor * math::lerp(1, next.scale, is) +
                     next.offset * is;
        }
    }
    const double share = holds && weight >= 1 ? 1 : (is > was ? (is - was) / (1 - was) : 0);
    const double level = next.scale == 0 ? next.offset : result;
    return static_cast<float>(
        math::lerp(result, std::min(std::max(level, next.low), next.high), share));
}

void Stroke::apply(GroundState& state, const Physics& physics, double weight) const {
    const auto onShare = [&](float& value) {
        value = std::clamp(applied(value, weight), 0.F, 1.F);
    };
    const Channel channel = after.action.channel;
    for (Deposit* deposit : {&state.deposits.old, &state.deposits.young}) {
        if (channel == channel::DustCover) {
            onShare(deposit->dust);
        } else if (channel == channel::SnowDepth) {
            const float depth = std::min(deposit->snowDepth(), physics.maxSnowDepth());
            if (const float changed = applied(depth, weight); changed != depth) {
                physics.setSnowDepth(*deposit, changed);
            }
        }
    }
    for (SurfaceWater* water : {&state.water.old, &state.water.young}) {
        if (isLevelOfWater) {
            water->shift(applied(0, weight));
        } else if (channel == channel::Wetness) {
            onShare(water->wetness);
        } else if (channel == channel::Puddles) {
            onShare(water->puddles);
        } else if (channel == channel::Runoff) {
            onShare(water->runoff);
        }
    }
}

StrokeFinder::StrokeFinder(const World& world, Schedule& schedule)
    : m_world(&world), m_schedule(&schedule) {
    m_episodes.reserve(16);
    m_strokes.reserve(16);
}

void StrokeFinder::addClips(const Script& script, const Run& run) {
    const Pack& pack = *m_world->pack;
    const Playing& after = run.after;
    const Timeline& timeline = pack.model().timelines[after.timeline];
    if (!script.isWithin(timeline, pack.model())) {
        return;
    }
    Playing before = after;
    before.ms = run.beforeMs;
    for (std::size_t index = 0; index < timeline.clips.size(); ++index) {
        const Clip& clip = timeline.clips[index];
        const auto atMs = static_cast<double>(clip.atMs);
        const double lengthMs = clip.hold ? after.ms - atMs : static_cast<double>(clip.lengthMs);
        if ((pack.tables().timelines[after.timeline].clips[index] & influence::Ground) == 0 ||
            after.ms < atMs || before.ms > atMs + lengthMs) {
            continue;
        }
        const bool onCalendar = after.handle == 0;
        const Hash patch =
            clip.storm ? patchOf(onCalendar ? after.timeline : after.handle, onCalendar, index)
                       : run.patch;
        const bool holds =
            run.weightAfter * std::max(clipWeight(clip, before), clipWeight(clip, after)) >= 1;
        for (const Effect& effect : clip.effects) {
            const auto sideAt = [&](double ms, double weight) {
                const Occasion occasion{mix(after.draw, index),
                                        std::clamp(ms - atMs, 0.0, lengthMs)};
                return Stroke::Side{
                    actionOf(effect, pack.tables().channels[effect.channel], occasion),
                    weight * reachedBy(clip, ms, after.releasedMs)};
            };
            if (influenceOf(effect.channel) == influence::Ground && script.includes(patch)) {
                m_strokes.push_back({sideAt(before.ms, run.weightBefore),
                                     sideAt(after.ms, run.weightAfter), holds, patch});
            }
        }
    }
}

void StrokeFinder::addLeftover(const Script& script, const Episode& episode) {
    const Pack& pack = *m_world->pack;
    const Override& what = episode.what;
    if (what.target > 0 && !script.hasRegion(what.target - 1, pack.model())) {
        return;
    }
    double exposure = 1;
    for (const Covering& part : script.stack->parts) {
        exposure *= what.ignoreLimits ? 1 : pack.tables().climates[part.climate].exposure;
    }
    constexpr std::array<Channel, 3> channels{channel::Wetness, channel::SnowDepth,
                                              channel::DustCover};
    for (std::size_t part = 0; part < channels.size(); ++part) {
        const Action action{.channel = channels[part], .offset = what.amount[part] * exposure};
        m_strokes.push_back({{action, 0},
                             {action, 1},
                             false,
                             what.sphere ? patchOf(episode.handle, false, std::nullopt) : 0,
                             part == 0 && action.offset != 0});
    }
}

void StrokeFinder::addEpisode(const Script& script, const Episode& episode, GameTime from,
                              const Phase& after) {
    const Pack& pack = *m_world->pack;
    const bool isNew = from < episode.span.from;
    const Phase before = episode.phaseAt(std::max(from, episode.span.from));
    const Hash patch = episode.what.sphere ? patchOf(episode.handle, false, std::nullopt) : 0;
    if (episode.isTimeline()) {
        const double passedMs = episode.timelineMs(pack, after) - episode.timelineMs(pack, before);
        episode.visitLaps(pack, after, passedMs, [&](const Playing& lap) {
            addClips(script, {lap, lap.ms - passedMs, isNew ? 0 : before.mostWeight,
                              after.mostWeight, patch});
        });
    } else if (!script.includes(patch)) {
        return;
    } else if (episode.what.kind != Override::Kind::Leftover) {
        const bool holds = std::max(episode.weightAt(before), episode.weightAt(after)) >= 1;
        m_strokes.push_back(
            {{episode.actionAt(pack, before, 0),
              isNew ? 0 : episode.risen(before) * before.mostWeight},
             {episode.actionAt(pack, after, 0), episode.risen(after) * after.mostWeight},
             holds,
             patch});
    } else if (isNew) {
        addLeftover(script, episode);
    }
}

std::span<const Stroke> StrokeFinder::between(const Script& script, GameTime from, GameTime to,
                                              bool upToPresent) {
    from += script.delayMs;
    to += script.delayMs;
    m_strokes.clear();
    m_schedule->visitRuns(to, to - from, [&](const Playing& run) {
        const TimelineTable& table = m_world->pack->tables().timelines[run.timeline];
        if ((table.influence & influence::Ground) != 0) {
            addClips(script, {run, run.ms - static_cast<double>(to - from) / table.gameMsPerMs});
        }
    });
    m_world->journal.during({from, to}, influence::Ground, m_episodes);
    for (const Episode* episode : m_episodes) {
        if (from < episode->span.until || from < episode->span.from) {
            addEpisode(script, *episode, from,
                       upToPresent && !episode->ended
                           ? episode->phaseNow(m_world->clocks.real, to)
                           : episode->phaseAt(std::min(to, episode->span.until)));
        }
    }
    return m_strokes;
}

} // namespace almanac
