#pragma once

#include "runtime/model/model.h"

namespace almanac {

/// Verifies and decodes a pack's FlatBuffer, in time and memory that are proportional to its size.
/// Nothing if it is malformed. The model has not been checked.
std::optional<Model> readModel(std::span<const std::uint8_t> bytes);

} // namespace almanac
