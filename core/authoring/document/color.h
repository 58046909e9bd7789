#pragma once

#include <compare>
#include <cstdint>
#include <variant>

namespace almanac::doc {

/// sRGB.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    auto operator<=>(const Color&) const = default;
};

using Level = std::variant<double, Color>;

} // namespace almanac::doc
