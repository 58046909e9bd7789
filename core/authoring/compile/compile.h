#pragma once

#include "authoring/document/document.h"
#include "runtime/base/result.h"
#include "runtime/pack/pack.h"

namespace almanac::doc {

/// Validates the document and gives its pack's bytes, which are the same for the same document.
/// Weathers, custom values and responses keep their order, and a clip its index; a muted clip has
/// no length, and a muted timeline no clips.
Result<std::vector<std::uint8_t>> compilePack(const Document& document);

/// compilePack(), then loadPack(): the very pack that a game gets.
Result<PackPtr> buildPack(const Document& document);

/// A track as the runtime evaluates it, sorted; for colours, one linear part (0 to 2) of it.
/// `daySeconds` is the day's length for a day track, and 0 for any other.
almanac::Track compileTrack(const Track& track, double daySeconds = 0, std::size_t part = 0);

} // namespace almanac::doc
