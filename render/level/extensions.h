#pragma once

#include <tiny_gltf.h>

#include <string_view>

namespace almanac::render {

/// Whether a level that requires this extension can be drawn: it is read, or changes nothing that
/// the viewport shows.
bool canDrawWith(std::string_view extension);

/// A member of an object, or null. tinygltf's own lookup asserts that it is given an object.
const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* key);

/// A member of one of an item's extensions, or null.
const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, const char* name,
                                   const char* key);

} // namespace almanac::render
