#pragma once

#include "runtime/journal/world.h"
#include "runtime/save/archive.h"

/// The parts that saved games and a server's changes share. Each function both writes and reads.
namespace almanac {

constexpr double anyAmount = 1e300;
constexpr std::int64_t anyHandle = std::numeric_limits<Handle>::max();

/// The seed and the site are there only if they are not the project's.
struct WorldSettings {
    std::optional<std::uint64_t> seed;
    std::optional<Place> site;
    std::optional<Hold> hold;
};

struct RegionState {
    bool enabled = true;
    std::optional<Pose> pose{};
};

void transferTime(Archive& archive, GameTime& time);
void transfer(Archive& archive, Vec3& position);
void transfer(Archive& archive, OverrideSphere& sphere);
void transfer(Archive& archive, Place& place);
void transfer(Archive& archive, Clocks& clocks);
void transfer(Archive& archive, Hold& hold, const Clocks& clocks);
void transfer(Archive& archive, RegionState& region);
void transfer(Archive& archive, WindOffset& wind);
void transferWind(Archive& archive, Vec2& wind);
/// As it was pushed, but for its target and its weight.
void transfer(Archive& archive, Override& what);

/// What never changes in an episode, but for its handles and its target.
void transferStart(Archive& archive, Episode& episode, const Clocks& clocks);
/// The rest, with some or all of its marks and waypoints.
void transferProgress(Archive& archive, Episode& episode, const Clocks& clocks);
/// Whether an episode that was read can be played, if its target is in the pack.
bool isSound(const Episode& episode);

} // namespace almanac
