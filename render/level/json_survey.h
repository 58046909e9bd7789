#pragma once

#include <string_view>

namespace almanac::render {

/// Reads through a glTF file's JSON before tinygltf does, which sets no limits and takes a value of
/// the wrong type for an absent one. Throws a LevelError.
void surveyJson(std::string_view text);

/// Whether it can be an index or a count.
bool isWholeNumber(double number);

} // namespace almanac::render
