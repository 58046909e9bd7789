#pragma once

#include "runtime/base/result.h"
#include "runtime/coordinator/coordinator_state.h"

namespace almanac {

template <class T> struct Named {
    std::string name;
    T item{};
};

/// What a body's waves were following.
struct SavedSea {
    Vec2 natural;
    ScriptedSea::Offset offset;
};

/// A coordinator's state, with names in place of indices so that it outlasts changes of content.
struct SavedGame {
    std::uint64_t packChecksum = 0;    ///< 0 while values are easing, so that they go on doing so.
    std::optional<std::uint64_t> seed; ///< These two only if they are not the project's.
    std::optional<Place> site;

    Clocks clocks;
    double rate = 0;
    std::optional<Hold> hold;
    Vec3 observer;
    double shelter = 0;

    Handle nextHandle = 1;
    std::vector<Named<LiveOverride>> overrides; ///< Named by their targets.
    std::vector<Named<bool>> switchedRegions;
    /// Named by their regions. A sphere that is still its override's is left out.
    std::vector<Named<ScriptedArea>> areas;
    ScriptedWind wind;
    std::vector<Named<SavedSea>> seas; ///< The ocean's, and any that overrides have stirred.

    std::vector<double> builtInValues; ///< At the observer, by channel, without read-only ones.
    std::vector<Named<double>> customValues;
};

std::vector<std::uint8_t> encode(SavedGame game);
Result<SavedGame> decodeSavedGame(std::span<const std::uint8_t> bytes);

} // namespace almanac
