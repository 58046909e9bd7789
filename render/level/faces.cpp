#include "render/level/faces.h"

#include "render/level/accessors.h"

#include <numeric>

namespace almanac::render {

namespace {

std::vector<std::uint32_t> trianglesOf(const tinygltf::Model& model,
                                       const tinygltf::Primitive& primitive, std::size_t vertices) {
    std::vector<std::uint32_t> corners(vertices);
    std::iota(corners.begin(), corners.end(), 0);
    if (primitive.indices >= 0) {
        corners = readIndices(model, primitive.indices);
    }
    if (std::ranges::any_of(corners, [&](std::uint32_t corner) { return corner >= vertices; })) {
        throw LevelError{
            Gltf::tr("accessors[%1] refers to a vertex that is not there.").arg(primitive.indices)};
    }
    if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        // Every second face of a strip is listed the other way round.
        const bool isFan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        const std::size_t odd = isFan ? 0 : i % 2;
        triangles.insert(triangles.end(),
                         {corners[isFan ? 0 : i - 2], corners[i - 1 + odd], corners[i - odd]});
    }
    return triangles;
}

/// The attributes of a primitive's vertices, as one node poses them.
class PosedVertices {
public:
    PosedVertices(const tinygltf::Model& model, const tinygltf::Primitive& primitive, int node)
        : m_model(model), m_primitive(primitive), m_node(node),
          m_count(itemOf(model.accessors, primitive.attributes.at("POSITION"), "accessors").count) {
    }

    /// With each morph target added, by its weight.
    std::vector<vec4> attribute(const std::string& name, vec4 fallback) const {
        const auto found = m_primitive.attributes.find(name);
        if (found == m_primitive.attributes.end()) {
            return std::vector(m_count, fallback);
        }
        std::vector<vec4> values = read(found->second);
        const std::vector<double>& weights = morphWeights(m_model, m_node);
        for (std::size_t i = 0; i < std::min(weights.size(), m_primitive.targets.size()); ++i) {
            const auto target = m_primitive.targets[i].find(name);
            if (weights[i] == 0 || target == m_primitive.targets[i].end()) {
                continue;
            }
            const std::vector<vec4> changes = read(target->second);
            const bool hasAlpha = m_model.accessors[target->second].type == TINYGLTF_TYPE_VEC4;
            const vec4 weight = vec4(1, 1, 1, hasAlpha ? 1 : 0) * static_cast<float>(weights[i]);
            for (std::size_t vertex = 0; vertex < m_count; ++vertex) {
                values[vertex] += weight * changes[vertex];
            }
        }
        return values;
    }

    /// For each vertex, the sum of its joints' matrices by their weights. Empty with no skin.
    std::vector<glm::mat4> skinning(const std::vector<glm::mat4>& joints) const {
        std::vector<glm::mat4> sums;
        for (int set = 0; !joints.empty(); ++set) {
            const auto places = m_primitive.attributes.find("JOINTS_" + std::to_string(set));
            const auto shares = m_primitive.attributes.find("WEIGHTS_" + std::to_string(set));
            if (places == m_primitive.attributes.end() || shares == m_primitive.attributes.end()) {
                break;
            }
            const std::vector<vec4> indices = read(places->second);
            const std::vector<vec4> weights = read(shares->second);
            sums.resize(m_count, glm::mat4(0));
            for (std::size_t i = 0; i < 4 * m_count; ++i) {
                const float joint = indices[i / 4][static_cast<int>(i % 4)];
                const float weight = weights[i / 4][static_cast<int>(i % 4)];
                if (weight == 0) {
                    continue;
                }
                if (std::isnan(joint) || joint < 0 || joint >= static_cast<float>(joints.size())) {
                    throw LevelError{Gltf::tr("accessors[%1] refers to a joint that is not there.")
                                         .arg(places->second)};
                }
                sums[i / 4] += joints[static_cast<std::size_t>(joint)] * weight;
            }
        }
        return sums;
    }

private:
    std::vector<vec4> read(int accessor) const {
        if (itemOf(m_model.accessors, accessor, "accessors").count != m_count) {
            throw LevelError{Gltf::tr("accessors[%1] differs in length from its mesh's positions.")
                                 .arg(accessor)};
        }
        return readVectors(m_model, accessor);
    }

    const tinygltf::Model& m_model;
    const tinygltf::Primitive& m_primitive;
    int m_node;
    std::size_t m_count;
};

/// As shaders/lib/level.glsl reads them.
float traitBits(const Look& look, const Placement& placement) {
    const int transmission = static_cast<int>(std::lround(31 * look.transmission));
    return static_cast<float>((placement.isMovable ? 1 : 0) + 2 * look.texture.sampling +
                              (look.alpha == Look::Alpha::Blend ? 64 : 0) + 128 * transmission);
}

} // namespace

std::vector<glm::mat4> jointMatrices(const tinygltf::Model& model, int node,
                                     const Placements& placements) {
    const int index = model.nodes[node].skin;
    if (index == -1) {
        return {};
    }
    const tinygltf::Skin& skin = itemOf(model.skins, index, "skins");
    std::vector<glm::mat4> matrices = skin.inverseBindMatrices == -1
                                          ? std::vector(skin.joints.size(), glm::mat4(1))
                                          : readMatrices(model, skin.inverseBindMatrices);
    if (matrices.size() < skin.joints.size()) {
        throw LevelError{
            Gltf::tr("skins[%1] has fewer inverse bind matrices than joints.").arg(index)};
    }
    matrices.resize(skin.joints.size());
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        const auto& toScene = itemOf(placements.nodes, skin.joints[i], "nodes");
        if (!toScene) {
            throw LevelError{Gltf::tr("%1 is a joint, but is not in the scene.")
                                 .arg(nodeText(model, skin.joints[i]))};
        }
        matrices[i] = *toScene * matrices[i];
    }
    return matrices;
}

Mesh facesOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive, const Look& look,
             const Placement& placement, const std::vector<glm::mat4>& joints) {
    const PosedVertices posed(model, primitive, placement.node);
    const auto positions = posed.attribute("POSITION", vec4(0));
    const auto normals = posed.attribute("NORMAL", vec4(0));
    const auto colors = posed.attribute("COLOR_0", vec4(1));
    const auto uvs = posed.attribute("TEXCOORD_" + std::to_string(look.texture.uvSet), vec4(0));
    const auto skinning = posed.skinning(joints);
    // A skinned vertex is placed by its joints alone. Its weights' sum may have been rounded.
    const auto toSceneOf = [&](std::size_t vertex) {
        return !skinning.empty() && skinning[vertex][3].w > 0
                   ? skinning[vertex] / skinning[vertex][3].w
                   : placement.toScene;
    };
    const vec2 traits(look.roughness, traitBits(look, placement));

    Mesh mesh{.indices = trianglesOf(model, primitive, positions.size())};
    mesh.vertices.reserve(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const glm::mat4 toScene = toSceneOf(i);
        const vec3 position = toScene * vec4(vec3(positions[i]), 1);
        if (!(glm::length(position) <= level_limits::metres)) {
            throw LevelError{
                Gltf::tr("%1 lies beyond the limit of %2 km from the origin. glTF is in metres.")
                    .arg(nodeText(model, placement.node),
                         QString::number(level_limits::metres / 1000))};
        }
        // Without a normal, the shader takes the face's.
        const vec3 normal = glm::normalize(vec3(normals[i]) * glm::inverse(glm::mat3(toScene)));
        const vec4 color = look.color * glm::clamp(colors[i], 0.F, 1.F);
        mesh.vertices.push_back(
            {position, std::isfinite(normal.x + normal.y) ? normal : vec3(0),
             look.texture.uvTransform * vec3(vec2(uvs[i]), 1), traits,
             vec4(vec3(color), look.alpha == Look::Alpha::Opaque ? 1 : color.a)});
    }
    // A mirrored face keeps its front.
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        if (glm::determinant(glm::mat3(toSceneOf(mesh.indices[i]))) < 0) {
            std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
        }
    }
    return mesh;
}

} // namespace almanac::render
