#pragma once

#include "tools/fuzzing/targets.h"

/// The live link's readers. Each takes the bytes of the pack that its games play.
namespace almanac::fuzzing {

/// What either end sends. With no world to play it in, this tries far more inputs than the next
/// two.
Target linkFramesTarget(const std::string& pack);
/// All that an editor sends, to a game.
Target linkOrdersTarget(const std::string& pack);
/// All that a game sends, to an editor.
Target linkReportsTarget(const std::string& pack);
Target recordingTarget(const std::string& pack);

} // namespace almanac::fuzzing
