#pragma once

#include <string_view>

namespace almanac {

/// Whether a file starts as the stand-in does that Git LFS leaves for one that it has not fetched.
constexpr bool isLfsPointer(std::string_view start) {
    return start.starts_with("version https://git-lfs");
}

} // namespace almanac
