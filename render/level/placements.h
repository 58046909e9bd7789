#pragma once

#include "render/level/gltf_file.h"
#include "render/level/level.h"
#include "render/stage/mesh.h"

#include <optional>

namespace almanac::render {

/// One copy of a mesh.
struct Placement {
    int node = 0;
    glm::mat4 toScene{1};
    bool isVisible = true;
    bool shelters = true;
    bool isMovable = false;
};

/// What the nodes of a model's scene come to.
struct Placements {
    /// For each node that is in the scene, hidden or not, its transform into the scene.
    std::vector<std::optional<glm::mat4>> nodes;
    std::vector<Placement> meshes;
    std::vector<vec3> lights; ///< Points and spots.
    QStringList unmatched;    ///< The flagged names that no node has.
};

/// A node's flags, and its being hidden, pass to all that lies under it. Throws a LevelError, also
/// when the meshes would be past the limits.
Placements placeNodes(const tinygltf::Model& model, const Level& level);

/// Whether a primitive has faces; points and lines are not drawn.
bool hasFaces(const tinygltf::Primitive& primitive);

/// Of the morph targets of a node's mesh. For a node whose mesh is there.
const std::vector<double>& morphWeights(const tinygltf::Model& model, int node);

/// For messages: nodes[3] "Roof".
QString nodeText(const tinygltf::Model& model, int node);

} // namespace almanac::render
