#pragma once

#include "runtime/base/result.h"

#include <nlohmann/json.hpp>

namespace almanac::doc {

using Json = nlohmann::json;

/// Also refuses what the library would let through: a doubled key, deep nesting and oversize.
Result<Json> parseJson(std::string_view text);

/// An object's "id", if it has one.
std::string_view idOf(const Json& item);

} // namespace almanac::doc
