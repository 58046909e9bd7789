#include "runtime/ground/ground.h"

#include "runtime/base/bit_cast.h"
#include "runtime/model/noise.h"

namespace almanac {

namespace {

/// Mixes read(n) and read(n + 1) for the two whole numbers around x.
template <class Read> GroundValues between(double x, Read read) {
    const std::int64_t below = floorToInt(x);
    const double share = x - static_cast<double>(below);
    const GroundValues lower = read(below);
    return share > 0 ? lower.toward(read(below + 1), share) : lower;
}

/// Tapes get three quarters of what is ready, as one player needs few plots. A grid needs many.
GroundRoom shareOf(GroundRoom room, std::size_t quarters) {
    return {room.readyBytes / 4 * quarters, room.mostBytes / 2};
}

} // namespace

Ground::Ground(const World& world, Pipeline& pipeline, GroundRoom room)
    : m_world(&world), m_pipeline(&pipeline),
      m_delayStepMs(
          std::max(2 * world.pack->tables().grid.tickMs, world.pack->model().front.crossingMs / 8)),
      m_usage(world), m_tapes(world, pipeline, m_usage, shareOf(room, 3)),
      m_patches(world, pipeline.schedule()), m_strokes(world, pipeline.schedule()),
      m_playback(m_tapes, m_patches, m_strokes),
      m_histories(m_tapes, m_playback, m_usage, shareOf(room, 1)) {
    m_shown.reserve(64);
}

GroundValues Ground::at(const Vector<StackShare>& mix, Vec3 position, GameTime time) {
    m_position = position;
    m_time = time;
    m_isPresent = time == m_world->clocks.game.time && time >= m_world->journal.latest();
    m_near = m_patches.near(position);
    const double delaySteps =
        static_cast<double>(m_pipeline->frontDelay(position)) / static_cast<double>(m_delayStepMs);
    GroundValues mixed;
    double total = 0;
    for (const StackShare& share : mix) {
        m_usage.note(share.stack->key, m_world->pack->tables().grid.chunkOf(time));
        total += share.weight;
        const Physics physics(share.stack->rules.settings);
        const GroundValues own = between(delaySteps, [&](std::int64_t steps) {
            return between(position.y / bandMetres, [&](std::int64_t band) {
                return inBand({share.stack, &physics, static_cast<double>(band) * bandMetres,
                               steps * m_delayStepMs});
            });
        });
        mixed = mixed.toward(own, share.weight / total);
    }
    return mixed;
}

bool Ground::prepare(const Vector<StackShare>& mix, Vec3 position, GameTime time,
                     std::uint64_t work) {
    m_histories.allow(work);
    at(mix, position, time);
    const bool done = !m_histories.ranOut();
    m_histories.allow(std::nullopt);
    return done;
}

GroundValues Ground::inBand(Plot plot) {
    const GameTime delayMs = plot.delayMs;
    const GameTime time = m_time - delayMs;
    if (m_near.empty()) {
        return m_histories.at(plot, time, m_isPresent);
    }
    const GroundGrid& grid = m_world->pack->tables().grid;
    const std::int64_t thaw = m_histories.thawBefore(plot, time);
    double spacing = std::numeric_limits<double>::max();
    m_shown.clear();
    for (const Patch& patch : m_near) {
        const std::int64_t first = patch.isLasting ? thaw : grid.chunkOf(time) - 1;
        if (m_patches.isActive(patch, {first * grid.chunkMs + delayMs, m_time})) {
            m_shown.push_back(patch);
            spacing = std::min(spacing, patch.spacing);
        }
    }
    if (m_shown.empty() || m_histories.ranOut()) {
        return m_histories.at(plot, time, m_isPresent);
    }
    plot.patches = m_shown;
    return onLattice(plot, thaw, spacing);
}

GroundValues Ground::onLattice(Plot plot, std::int64_t thaw, double spacing) {
    // Within spheres that have never moved, all points of the same weights share a plot.
    const auto atPoint = [&](Vec3 point) {
        plot.point = point;
        Hash place = 1;
        bool anyMoves = false;
        for (const Patch& patch : plot.patches) {
            place = mix(place, patch.id);
            anyMoves = anyMoves || !patch.isStill();
            if (patch.isStill()) {
                const double weight = patch.weightAround(patch.episode->path.front().center, point);
                place = mix(place, bitCast<std::uint32_t>(static_cast<float>(weight)));
            }
        }
        for (const double part : {point.x, point.y, point.z}) {
            place = anyMoves ? mix(place, bitCast<std::uint64_t>(part)) : place;
        }
        return m_histories.at(plot, place, thaw, m_time - plot.delayMs, m_isPresent);
    };
    const auto atHeight = [&](double y) {
        return between(m_position.x / spacing, [&](std::int64_t x) {
            return between(m_position.z / spacing, [&](std::int64_t z) {
                return atPoint(
                    {static_cast<double>(x) * spacing, y, static_cast<double>(z) * spacing});
            });
        });
    };
    if (spacing >= bandMetres) {
        return atHeight(plot.heightMetres);
    }
    return between(m_position.y / spacing,
                   [&](std::int64_t y) { return atHeight(static_cast<double>(y) * spacing); });
}

} // namespace almanac
