#pragma once

#include "runtime/base/result.h"
#include "runtime/save/fields.h"

namespace almanac {

/// An episode as it now is on a server.
struct EpisodeChange {
    /// If not, it holds only its handle and its progress, and its marks and waypoints follow so
    /// many that the client has.
    bool isWhole = true;
    std::size_t keptMarks = 0;
    std::size_t keptWaypoints = 0;
    Episode episode;
};

/// What a server tells a client: how all that has changed since some revision now stands. So it
/// does no harm to hear of a change twice, and a later message makes up for any that were lost.
/// Both have the same pack, so things go by index.
struct Changes {
    Revision revision = 0;
    Revision since = 0; ///< 0 if it holds everything.
    Clocks clocks;
    double rate = 0;
    GameTime latest = 0;
    bool hasJumped = false; ///< The time was set, so there are no events on the way to it.
    std::optional<WorldSettings> settings;
    std::optional<WindOffset> wind;
    Vector<Entry<SeaOffset>> seas; ///< With the wind: those that are stirred.
    Vector<std::pair<std::uint32_t, RegionState>> regions;
    Vector<Handle> lost;
    Vector<EpisodeChange> episodes;
};

Vector<std::uint8_t> encode(Changes changes, const Pack& pack);
/// Writes their checksum.
void sealChanges(std::span<std::uint8_t> bytes);
/// Every index in the result is the pack's.
Result<Changes> decodeChanges(std::span<const std::uint8_t> bytes, const Pack& pack);

} // namespace almanac
