#include "runtime/ground/patches.h"

#include "runtime/base/ranges.h"
#include "runtime/timeline/storm.h"

#include <bit>

namespace almanac {

namespace {

/// The power of two at or below it, so that a fine lattice holds the points of a coarse one.
double latticeSpacing(double metres) {
    return static_cast<double>(
               std::bit_floor(static_cast<std::uint64_t>(std::max(4 * metres, 1.0)))) /
           4;
}

Patch stormPatch(const Pack& pack, std::size_t timeline, const StormTable& storm,
                 const Episode* episode) {
    const double radius = pack.model().timelines[timeline].clips[storm.clip].storm->radius;
    const Influence influence = pack.tables().timelines[timeline].clips[storm.clip];
    Patch patch{
        patchOf(episode != nullptr ? episode->handle : timeline, episode == nullptr, storm.clip),
        episode,
        timeline,
        &storm,
        storm.bounds,
        latticeSpacing(radius / 5),
        (influence & influence::Lasting) != 0};
    patch.bounds = patch.bounds.grown(patch.spacing);
    return patch;
}

bool marksGround(const TimelineTable& timeline, const StormTable& storm) {
    return (timeline.clips[storm.clip] & influence::OnGround) != 0;
}

} // namespace

double Patch::weightAround(Vec3 center, Vec3 point) const {
    const OverrideSphere& sphere = *episode->what.sphere;
    const Vec3 offset = point - center;
    const double reach = sphere.radius + sphere.blendMetres;
    if (dot(offset, offset) > reach * reach) {
        return 0;
    }
    return blendWeight(std::sqrt(dot(offset, offset)) - sphere.radius, sphere.blendMetres);
}

Patches::Patches(const World& world, Schedule& schedule) : m_world(&world), m_schedule(&schedule) {
    const Pack& pack = *world.pack;
    m_settled.reserve(world.inPlay ? 128 : 0);
    for (std::size_t timeline = 0; timeline < pack.model().timelines.size(); ++timeline) {
        const TimelineTable& table = pack.tables().timelines[timeline];
        for (const StormTable& storm : table.storms) {
            if (pack.model().timelines[timeline].start && marksGround(table, storm)) {
                m_settled.push_back(stormPatch(pack, timeline, storm, nullptr));
            }
        }
    }
    m_calendarCount = m_settled.size();
    m_near.reserve(64);
}

template <class Visit> void Patches::visitPatchesOf(const Episode& episode, Visit visit) const {
    if ((episode.influence & influence::OnGround) == 0) {
        return;
    }
    if (const auto& sphere = episode.what.sphere) {
        const double reach = sphere->radius + sphere->blendMetres;
        const double spacing = latticeSpacing(
            episode.path.size() == 1 ? std::max(sphere->blendMetres / 4, reach / 64) : reach / 8);
        visit(Patch{.id = patchOf(episode.handle, false, std::nullopt),
                    .episode = &episode,
                    .bounds = episode.bounds.grown(spacing),
                    .spacing = spacing,
                    .isLasting = (episode.influence & influence::Lasting) != 0});
    }
    if (episode.isTimeline()) {
        const TimelineTable& table = m_world->pack->tables().timelines[episode.what.target];
        for (const StormTable& storm : table.storms) {
            if (marksGround(table, storm)) {
                visit(stormPatch(*m_world->pack, episode.what.target, storm, &episode));
            }
        }
    }
}

std::span<const Patch> Patches::near(Vec3 point) {
    const Journal& journal = m_world->journal;
    if (m_endedRevision != journal.endedRevision()) {
        m_endedRevision = journal.endedRevision();
        m_settled.resize(m_calendarCount);
        for (const Episode& episode : journal.ended()) {
            visitPatchesOf(episode, [this](const Patch& patch) { m_settled.push_back(patch); });
        }
    }
    const auto consider = [&](const Patch& patch) {
        if (patch.bounds.contains(fromAbove(point)) &&
            (!patch.isStill() ||
             patch.weightAround(patch.episode->path.front().center, point) > 0)) {
            m_near.push_back(patch);
        }
    };
    m_near.clear();
    ranges::for_each(m_settled, consider);
    for (const Episode& episode : journal.live()) {
        if (!episode.what.sphere ||
            episode.bounds.grown(episode.what.sphere->radius + episode.what.sphere->blendMetres)
                .contains(fromAbove(point))) {
            visitPatchesOf(episode, consider);
        }
    }
    // An episode keeps its place as it ends, so that sums over patches round alike.
    ranges::sort(m_near, {}, [](const Patch& patch) {
        const bool played = patch.episode != nullptr;
        return std::tuple(played, played && patch.episode->onServer == 0,
                          played ? patch.episode->draws() : patch.timeline,
                          patch.storm != nullptr ? patch.storm->clip + 1 : 0);
    });
    return m_near;
}

bool Patches::isActive(const Patch& patch, Span span) const {
    if (patch.episode != nullptr) {
        return patch.episode->span.from <= span.until && patch.episode->span.until >= span.from;
    }
    const std::optional<GameTime> start = m_schedule->firstRunUntil(patch.timeline, span.from);
    return start && *start <= span.until;
}

Pass Patches::firstPass(const Patch& patch, Vec3 point, GameTime after, GameTime until) const {
    return patch.storm != nullptr ? firstSweep(patch, point, after, until)
                                  : firstStay(patch, point, after, until);
}

// The first stay begins a millisecond early, to take in what the episode does to the ground at
// once.
Pass Patches::firstStay(const Patch& patch, Vec3 point, GameTime after, GameTime until) const {
    const Episode& episode = *patch.episode;
    const Waypoint* first = episode.path.data();
    const Waypoint* end = first + episode.path.size();
    for (const Waypoint* stay = episode.waypointAt(after); stay != end; ++stay) {
        const Pass pass{stay == first ? episode.span.from - 1 : stay->time,
                        std::min(stay + 1 == end ? endOfTime : stay[1].time, episode.span.until),
                        static_cast<float>(patch.weightAround(stay->center, point))};
        if (pass.from >= std::min(until, episode.span.until)) {
            break;
        }
        if (pass.weight > 0 && pass.until > after) {
            return pass;
        }
    }
    return {};
}

std::pair<GameTime, double> Patches::stormAt(const Patch& patch, Vec3 point, GameTime time) const {
    const Pack& pack = *m_world->pack;
    const Clip& clip = pack.model().timelines[patch.timeline].clips[patch.storm->clip];
    const auto weightAt = [&](double ms) {
        const double into = ms - static_cast<double>(clip.atMs);
        if (into < 0 || (!clip.hold && into > static_cast<double>(clip.lengthMs))) {
            return 0.0;
        }
        const StormReach reach = stormReach(placeStorm(clip, *patch.storm, into), fromAbove(point));
        return reach.body * reach.beyondEye;
    };
    if (const Episode* episode = patch.episode) {
        if (time < episode->span.from || time >= episode->span.until) {
            return {time < episode->span.from ? episode->span.from : endOfTime, 0};
        }
        const Phase phase = episode->phaseAt(time);
        double weight = 0;
        episode->visitLaps(pack, phase, 0, [&](const Playing& lap) {
            weight = std::max(weight, weightAt(lap.ms));
        });
        return {time,
                weight * (episode->what.sphere ? patch.weightAround(phase.center, point) : 1)};
    }
    const std::optional<GameTime> start = m_schedule->firstRunUntil(patch.timeline, time);
    if (!start || *start > time) {
        return {start.value_or(endOfTime), 0};
    }
    return {time, weightAt(static_cast<double>(time - *start) /
                           pack.tables().timelines[patch.timeline].gameMsPerMs)};
}

// A storm is looked at whenever it has come an eighth of its radius.
Pass Patches::firstSweep(const Patch& patch, Vec3 point, GameTime after, GameTime until) const {
    const Pack& pack = *m_world->pack;
    const GroundGrid& grid = pack.tables().grid;
    const Clip& clip = pack.model().timelines[patch.timeline].clips[patch.storm->clip];
    const double lengthMs =
        static_cast<double>(clip.lengthMs) * pack.tables().timelines[patch.timeline].gameMsPerMs;
    const double strides = std::max(8 * patch.storm->distances.back() / clip.storm->radius, 16.0);
    const GameTime shortestMs = grid.tickMs / 30 + 1;
    const auto strideMs = static_cast<GameTime>(math::heldBetween(
        static_cast<double>(shortestMs), lengthMs / strides, static_cast<double>(grid.hourMs)));
    for (GameTime time = math::floorDiv(after, strideMs) * strideMs; time < until;) {
        const auto [plays, weight] = stormAt(patch, point, time);
        if (weight > 0) {
            return {time, time + strideMs, static_cast<float>(weight)};
        }
        time = std::max(time + strideMs, math::floorDiv(plays, strideMs) * strideMs);
    }
    return {};
}

} // namespace almanac
