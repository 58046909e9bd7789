#pragma once

#include "runtime/model/model.h"

namespace almanac {

/// The same model gives the same bytes, on every platform. It is not checked.
std::vector<std::uint8_t> writePack(Model model);

} // namespace almanac
