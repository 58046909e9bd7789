#pragma once

#include <cstddef>

/// The largest level that is shown. docs/viewport-controls.md states these.
namespace almanac::render::level_limits {

constexpr std::size_t bytes = std::size_t{512} << 20U; ///< The file; its buffers; one image.
constexpr std::size_t jsonDepth = 64;
constexpr std::size_t jsonObjects = 1'000'000;
constexpr std::size_t jsonValues = 20'000'000;
constexpr std::size_t nodeDepth = 128;
constexpr std::size_t triangles = 2'000'000; ///< These two count each copy of a mesh.
constexpr std::size_t vertices = 4'000'000;
/// A vertex counts once for each morph target and each set of joints that moves it.
constexpr std::size_t blends = 64'000'000;
constexpr std::size_t textures = 512;
constexpr int textureSide = 16384;
constexpr float metres = 100'000;

} // namespace almanac::render::level_limits
