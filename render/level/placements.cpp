#include "render/level/placements.h"

#include "render/level/accessors.h"
#include "render/level/extensions.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace almanac::render {

namespace {

glm::mat4 composed(vec3 translation, vec4 rotation, vec3 scale) {
    const glm::quat turn =
        glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::mat4(1), translation) * glm::mat4_cast(turn), scale);
}

class NodeWalker {
public:
    NodeWalker(const tinygltf::Model& model, const Level& level) : m_model(model), m_level(level) {
        result.nodes.resize(model.nodes.size());
        result.unmatched = level.noShelter + level.movable;
        result.unmatched.removeDuplicates();
    }

    void walk(Placement placement, std::size_t depth) {
        const tinygltf::Node& node = itemOf(m_model.nodes, placement.node, "nodes");
        if (result.nodes[placement.node]) {
            throw LevelError{Gltf::tr("%1 has two parents, or lies within itself.")
                                 .arg(nodeText(m_model, placement.node))};
        }
        if (depth > level_limits::nodeDepth) {
            throw LevelError{Gltf::tr("Its nodes are nested deeper than the limit of %1.")
                                 .arg(level_limits::nodeDepth)};
        }
        const QString name = QString::fromStdString(node.name);
        result.unmatched.removeOne(name);
        placement.shelters = placement.shelters && !m_level.noShelter.contains(name);
        placement.isMovable = placement.isMovable || m_level.movable.contains(name);
        const auto& visible = extensionOf(node.extensions, "KHR_node_visibility", "visible");
        placement.isVisible = placement.isVisible && (!visible.IsBool() || visible.Get<bool>());
        placement.toScene *= transformOf(placement.node);
        result.nodes[placement.node] = placement.toScene;
        if (placement.isVisible && node.mesh != -1) {
            addCopies(node, placement);
        }
        const tinygltf::Value& light = extensionOf(node.extensions, "KHR_lights_punctual", "light");
        if (placement.isVisible && light.IsInt() &&
            itemOf(m_model.lights, light.GetNumberAsInt(), "lights").type != "directional") {
            result.lights.emplace_back(placement.toScene[3]);
        }
        for (const int child : node.children) {
            placement.node = child;
            walk(placement, depth + 1);
        }
    }

    Placements result;

private:
    glm::mat4 transformOf(int index) const {
        const tinygltf::Node& node = m_model.nodes[index];
        const auto given = [&](const std::vector<double>& numbers, std::size_t count) {
            if (!numbers.empty() && numbers.size() != count) {
                throw LevelError{Gltf::tr("The transform of %1 has too few or too many numbers.")
                                     .arg(nodeText(m_model, index))};
            }
            return !numbers.empty();
        };
        if (given(node.matrix, 16)) {
            return glm::make_mat4(node.matrix.data());
        }
        return composed(
            given(node.translation, 3) ? vec3(glm::make_vec3(node.translation.data())) : vec3(0),
            given(node.rotation, 4) ? vec4(glm::make_vec4(node.rotation.data())) : vec4(0, 0, 0, 1),
            given(node.scale, 3) ? vec3(glm::make_vec3(node.scale.data())) : vec3(1));
    }

    void addCopies(const tinygltf::Node& node, const Placement& placement) {
        const tinygltf::Mesh& mesh = itemOf(m_model.meshes, node.mesh, "meshes");
        const tinygltf::Value& copies =
            extensionOf(node.extensions, "EXT_mesh_gpu_instancing", "attributes");
        if (!copies.IsObject()) {
            add(mesh, placement);
            return;
        }
        const auto column = [&](const char* name) {
            return copies.Get(name).IsInt()
                       ? readVectors(m_model, copies.Get(name).GetNumberAsInt())
                       : std::vector<vec4>();
        };
        auto translations = column("TRANSLATION");
        auto rotations = column("ROTATION");
        auto scales = column("SCALE");
        const std::size_t count = std::max({translations.size(), rotations.size(), scales.size()});
        translations.resize(count, vec4(0));
        rotations.resize(count, vec4(0, 0, 0, 1));
        scales.resize(count, vec4(1));
        for (std::size_t i = 0; i < count; ++i) {
            Placement copy = placement;
            copy.toScene *= composed(translations[i], rotations[i], scales[i]);
            add(mesh, copy);
        }
    }

    std::size_t countOf(int accessor) const {
        return itemOf(m_model.accessors, accessor, "accessors").count;
    }

    void add(const tinygltf::Mesh& mesh, const Placement& placement) {
        // Every copy and every primitive counts for something, so that the work has a bound.
        m_vertices += mesh.primitives.empty() ? 1 : 0;
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (!hasFaces(primitive)) {
                ++m_vertices;
                continue;
            }
            const std::size_t vertices = countOf(primitive.attributes.at("POSITION"));
            const std::size_t corners =
                primitive.indices < 0 ? vertices : countOf(primitive.indices);
            m_vertices += std::max<std::size_t>(vertices, 1);
            m_triangles += primitive.mode == TINYGLTF_MODE_TRIANGLES
                               ? corners / 3
                               : std::max<std::size_t>(corners, 2) - 2;
        }
        if (m_triangles > level_limits::triangles || m_vertices > level_limits::vertices) {
            throw LevelError{Gltf::tr("It is past the limit of %L1 triangles or %L2 vertices. "
                                      "Export a part of it, or a lower level of detail.")
                                 .arg(level_limits::triangles)
                                 .arg(level_limits::vertices)};
        }
        countBlends(mesh, placement.node);
        result.meshes.push_back(placement);
    }

    void countBlends(const tinygltf::Mesh& mesh, int node) {
        const std::vector<double>& weights = morphWeights(m_model, node);
        const std::size_t targets = weights.size() - std::ranges::count(weights, 0.0);
        const int skin = m_model.nodes[node].skin;
        if (skin != -1) {
            const tinygltf::Skin& bones = itemOf(m_model.skins, skin, "skins");
            m_blends += bones.joints.size();
            m_blends += bones.inverseBindMatrices == -1 ? 0 : countOf(bones.inverseBindMatrices);
        }
        m_blends += weights.size();
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (hasFaces(primitive)) {
                const std::size_t sets =
                    skin == -1
                        ? 0
                        : std::ranges::count_if(primitive.attributes, [](const auto& attribute) {
                              return attribute.first.starts_with("JOINTS_");
                          });
                m_blends += weights.size() +
                            (targets + sets) * countOf(primitive.attributes.at("POSITION"));
            }
        }
        if (m_blends > level_limits::blends) {
            throw LevelError{Gltf::tr("Its skins and morph targets are past the limit of %L1 moves "
                                      "of a vertex. Export it without them.")
                                 .arg(level_limits::blends)};
        }
    }

    const tinygltf::Model& m_model;
    const Level& m_level;
    std::size_t m_triangles = 0;
    std::size_t m_vertices = 0;
    std::size_t m_blends = 0;
};

} // namespace

Placements placeNodes(const tinygltf::Model& model, const Level& level) {
    if (model.scenes.empty()) {
        throw LevelError{Gltf::tr("It has no scene.")};
    }
    NodeWalker walker(model, level);
    for (const int root : itemOf(model.scenes, std::max(model.defaultScene, 0), "scenes").nodes) {
        walker.walk({.node = root}, 1);
    }
    return std::move(walker.result);
}

bool hasFaces(const tinygltf::Primitive& primitive) {
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES &&
           primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN &&
           primitive.attributes.contains("POSITION");
}

const std::vector<double>& morphWeights(const tinygltf::Model& model, int node) {
    const tinygltf::Node& own = model.nodes[node];
    return own.weights.empty() ? model.meshes[own.mesh].weights : own.weights;
}

QString nodeText(const tinygltf::Model& model, int node) {
    const QString name = QString::fromStdString(model.nodes.at(node).name).left(80);
    return QStringLiteral("nodes[%1]").arg(node) + (name.isEmpty() ? name : " \"" + name + '"');
}

} // namespace almanac::render
