#include "runtime/save/format_1.h"

#include "runtime/model/limits.h"

namespace almanac {

namespace {

constexpr std::size_t mostAreas = 16;

void readOverride(Archive& archive, Episode& episode, const SavedGame& game) {
    const Clocks& clocks = game.clocks;
    archive.whole(episode.handle, 1, game.nextHandle == 0 ? anyHandle : game.nextHandle - 1);
    transfer(archive, episode.what);
    archive.whole(episode.started, 0, clocks.real);
    transferTime(archive, episode.startedInGame);
    archive.optional(episode.released, [&](RealTime& released) {
        archive.whole(released, episode.started, clocks.real);
        transferTime(archive, episode.releasedInGame);
    });
    episode.marks = {{clocks.game.time, static_cast<double>(clocks.real - episode.started),
                      std::max(game.rate, 0.0), episode.what.amount}};
    if (episode.what.sphere) {
        episode.path = {{clocks.game.time, episode.what.sphere->center}};
    }
}

/// Spheres that overlapped had each felt all the weather there, and only the greatest counted.
void takeOffEarlierSpheres(Override& what, std::span<const Named<Episode>> earlier) {
    for (const auto& [region, episode] : earlier) {
        const auto& sphere = episode.what.sphere;
        if (!sphere || !what.sphere || episode.what.kind != Override::Kind::Leftover) {
            continue;
        }
        const Vec3 offset = what.sphere->center - sphere->center;
        const double weight =
            blendWeight(std::sqrt(dot(offset, offset)) - sphere->radius, sphere->blendMetres);
        for (std::size_t part = 0; part < what.amount.size(); ++part) {
            double& amount = what.amount[part];
            amount -= std::clamp(weight * episode.what.amount[part], std::min(amount, 0.0),
                                 std::max(amount, 0.0));
        }
    }
}

void readArea(Archive& archive, Episode& episode, const SavedGame& game) {
    Override& what = episode.what;
    what.kind = Override::Kind::Leftover;
    archive.optional(what.sphere, [&](OverrideSphere& sphere) { transfer(archive, sphere); });
    Handle follows = 0;
    archive.whole(follows, 0, anyHandle);
    archive.flag(what.ignoreLimits);
    // The water's level, the snow's water and depth, and the dust: at a step's start and at its
    // end.
    std::array<float, 8> offsets{};
    for (float& offset : offsets) {
        archive.real(offset, -1e9, 1e9);
    }
    what.amount = {offsets[0], offsets[2], offsets[3]};
    for (const Named<Episode>& live : game.episodes) {
        what.sphere = live.item.handle == follows ? live.item.what.sphere : what.sphere;
    }
}

} // namespace

void readJournalOfFormat1(Archive& archive, SavedGame& game) {
    const GameTime now = game.latest = game.clocks.game.time;
    transferNamed(archive, game.episodes, Journal::maxLive,
                  [&](Episode& episode) { readOverride(archive, episode, game); });
    transferNamed(archive, game.regions, limits::regions,
                  [&](RegionState& region) { archive.flag(region.enabled); });
    Vector<Named<Episode>> areas;
    transferNamed(archive, areas, mostAreas,
                  [&](Episode& episode) { readArea(archive, episode, game); });
    for (Named<Episode>& area : areas) {
        Episode& episode = area.item;
        takeOffEarlierSpheres(episode.what, game.episodes);
        if (episode.what.amount == std::array<double, 3>{} || game.nextHandle == 0) {
            continue;
        }
        episode.handle = game.nextHandle++;
        episode.released = episode.started = game.clocks.real;
        episode.releasedInGame = episode.startedInGame = now;
        episode.ended = true;
        episode.marks = {{now, 0, 1, episode.what.amount}};
        if (episode.what.sphere) {
            episode.path = {{now, episode.what.sphere->center}};
        }
        game.episodes.push_back(std::move(area));
    }
}

} // namespace almanac
