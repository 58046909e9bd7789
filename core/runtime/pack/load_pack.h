#pragma once

#include "runtime/base/result.h"
#include "runtime/pack/pack.h"

#include <span>

namespace almanac {

/// Whether the bytes start as a pack does, whole or not.
bool looksLikePack(std::span<const std::uint8_t> bytes);

/// Checks size and checksum, verifies the structure, then checks every range and index. The bytes
/// need no alignment and are not kept.
Result<PackPtr> loadPack(std::span<const std::uint8_t> bytes);

} // namespace almanac
