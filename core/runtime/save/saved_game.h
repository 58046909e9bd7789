#pragma once

#include "runtime/base/result.h"
#include "runtime/save/fields.h"

namespace almanac {

template <class T> struct Named {
    String name;
    T item{};
};

/// What a body's waves were following.
struct SavedSea {
    Vec2 natural;
    SeaOffset offset;
};

/// A coordinator's state, with names in place of indices so that it outlasts changes of content.
struct SavedGame {
    std::uint64_t packChecksum = 0; ///< 0 while values are easing, so that they go on doing so.
    std::uint32_t model = 0;        ///< The climate model's version.
    WorldSettings settings;
    Clocks clocks;
    double rate = 0;
    GameTime latest = 0; ///< See Journal::latest().
    Vec3 observer;
    double shelter = 0;
    Handle nextHandle = 1;
    Vector<Named<Episode>> episodes; ///< Named by their targets.
    Vector<Named<RegionState>> regions;
    WindOffset wind;
    Vector<Named<SavedSea>> seas; ///< The ocean's, and any that overrides have stirred.

    Vector<double> builtInValues; ///< At the observer, by channel, without read-only ones.
    Vector<Named<double>> customValues;
};

template <class T, class Transfer>
void transferNamed(Archive& archive, Vector<Named<T>>& items, std::size_t most,
                   Transfer transferItem) {
    archive.list(items, most, [&](Named<T>& named) {
        archive.text(named.name);
        transferItem(named.item);
    });
}

Vector<std::uint8_t> encode(SavedGame game);
Result<SavedGame> decodeSavedGame(std::span<const std::uint8_t> bytes);

} // namespace almanac
