#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace almanac::render {

/// Reads through a glTF file's JSON before tinygltf does, which sets no limits and takes a value of
/// the wrong type for an absent one. Gives the URIs of the buffers that are files, in order, or
/// throws a LevelError.
std::vector<std::string> surveyJson(std::string_view text);

} // namespace almanac::render
