#pragma once

#include "render/level/materials.h"
#include "render/level/placements.h"

/// A mesh's faces, in the pose that the file states. These throw a LevelError.
namespace almanac::render {

/// For each joint of a node's skin, what takes a vertex from its bind pose into the scene. Empty if
/// the node has no skin.
std::vector<glm::mat4> jointMatrices(const tinygltf::Model& model, int node,
                                     const Placements& placements);

/// In the scene's coordinates, morphed and skinned, with the material's colour and the node's flag
/// in each vertex. A face's corners go anticlockwise round its front.
Mesh facesOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive, const Look& look,
             const Placement& placement, const std::vector<glm::mat4>& joints);

} // namespace almanac::render
