#pragma once

#include "render/level/gltf_file.h"
#include "render/stage/mesh.h"

#include <span>

/// A model's data, with every index and range checked. These throw a LevelError.
namespace almanac::render {

std::span<const unsigned char> viewBytes(const tinygltf::Model& model, int view);

/// An accessor's elements, of any component type, sparse or not. Components that it lacks are 1.
std::vector<vec4> readVectors(const tinygltf::Model& model, int accessor);
std::vector<glm::mat4> readMatrices(const tinygltf::Model& model, int accessor);
std::vector<std::uint32_t> readIndices(const tinygltf::Model& model, int accessor);

} // namespace almanac::render
