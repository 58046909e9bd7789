#pragma once

#include <cstddef>

namespace almanac {

/// How much of the ground's history a sampler keeps. None of it changes an answer.
struct GroundRoom {
    std::size_t readyBytes = 24 * 100'000; ///< Set aside at once, and filled before anything goes.
    std::size_t mostBytes = 56'000'000; ///< It grows toward this while all that it has is in use.
};

} // namespace almanac
