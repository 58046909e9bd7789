#pragma once

#include <cstdint>

namespace almanac::render {

enum class TrialResult : std::uint8_t {
    DoesNotStart,
    TooOld,
    DrawsWrongly,
    WorksInSoftware,
    Works,
};

/// Starts the graphics API that Qt Quick is set to, and draws a small picture as the scene does:
/// with shaders of our own, through a target of 32-bit floats. It leaves no window behind, so that
/// another API can be set afterwards.
TrialResult tryGraphicsApi();

} // namespace almanac::render
