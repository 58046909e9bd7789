#include "render/level/read_level.h"

#include "render/level/accessors.h"
#include "render/level/materials.h"
#include "render/level/placements.h"

#include <map>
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
    // Faces show from both sides, so their winding does not matter.
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const bool isFan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        triangles.insert(triangles.end(), {corners[isFan ? 0 : i - 2], corners[i - 1], corners[i]});
    }
    return triangles;
}

/// In map space, with the material's colour and the node's flag in each vertex.
Mesh meshOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive, const Look& look,
            const Placement& placement) {
    const std::vector<vec4> positions = readVectors(model, primitive.attributes.at("POSITION"));
    const auto attribute = [&](const std::string& name, vec4 fallback) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) {
            return std::vector(positions.size(), fallback);
        }
        if (itemOf(model.accessors, found->second, "accessors").count != positions.size()) {
            throw LevelError{Gltf::tr("accessors[%1] differs in length from its mesh's positions.")
                                 .arg(found->second)};
        }
        return readVectors(model, found->second);
    };
    const auto normals = attribute("NORMAL", vec4(0));
    const auto colors = attribute("COLOR_0", vec4(1));
    const auto uvs = attribute("TEXCOORD_" + std::to_string(look.uvSet), vec4(0));
    const glm::mat3 turnNormal = glm::transpose(glm::inverse(glm::mat3(placement.toMap)));
    const vec2 traits(look.roughness, 2 * look.sampling + (placement.isMovable ? 1 : 0));

    Mesh mesh{.indices = trianglesOf(model, primitive, positions.size())};
    mesh.vertices.reserve(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const vec3 position = placement.toMap * vec4(vec3(positions[i]), 1);
        if (!(glm::length(position) <= level_limits::metres)) {
            throw LevelError{
                Gltf::tr("%1 lies beyond the limit of %2 km from the origin. glTF is in metres.")
                    .arg(nodeText(model, placement.node),
                         QString::number(level_limits::metres / 1000))};
        }
        // Without a normal, the shader takes the face's.
        const vec3 normal = glm::normalize(turnNormal * vec3(normals[i]));
        const vec4 color = look.color * colors[i];
        mesh.vertices.push_back({position, std::isfinite(normal.x + normal.y) ? normal : vec3(0),
                                 look.uvTransform * vec3(vec2(uvs[i]), 1), traits,
                                 vec4(vec3(color), look.isCutOut ? color.a : 1)});
    }
    return mesh;
}

/// Gathers a level's faces into as few parts as its textures allow.
class LevelBuilder {
public:
    explicit LevelBuilder(const Gltf& gltf) : m_gltf(gltf) {}

    void add(const Placement& placement) {
        const tinygltf::Model& model = m_gltf.model;
        for (const auto& primitive : model.meshes[model.nodes[placement.node].mesh].primitives) {
            if (!hasFaces(primitive)) {
                continue;
            }
            const Look look = lookOf(model, primitive.material);
            const Mesh mesh = meshOf(model, primitive, look, placement);
            const int shelter = placement.shelters ? drawn::InShelter : 0;
            const int maps = drawn::InNearShadows | drawn::InFarShadows | shelter;
            if (look.isGlass) {
                append({-1, false, shelter}, mesh);
            } else if (look.isCutOut || look.image == -1) {
                append({look.image, look.isCutOut, drawn::InView | maps}, mesh);
            } else {
                // The maps of shadow and shelter need no texture that cuts nothing out.
                append({look.image, false, drawn::InView}, mesh);
                append({-1, false, maps}, mesh);
            }
            measure(mesh);
        }
    }

    LoadedLevel finish(const std::function<void()>& checkpoint) {
        if (m_level.low.x > m_level.high.x) {
            throw LevelError{Gltf::tr("Its scene has no triangles.")};
        }
        addGround();
        std::map<std::pair<int, bool>, std::shared_ptr<const Picture>> pictures;
        for (const auto& [batch, mesh] : m_batches) {
            pictures[{batch.image, batch.isCutOut}];
        }
        const auto textures = static_cast<std::size_t>(std::ranges::count_if(
            pictures, [](const auto& entry) { return entry.first.first != -1; }));
        if (textures > level_limits::textures) {
            throw LevelError{Gltf::tr("It has more than the limit of %1 base colour textures.")
                                 .arg(level_limits::textures)};
        }
        // However many there are, together they hold at most 64 million texels.
        const int side = textures <= 16    ? 2048
                         : textures <= 64  ? 1024
                         : textures <= 256 ? 512
                                           : 256;
        for (auto& [source, picture] : pictures) {
            checkpoint();
            picture =
                std::make_shared<Picture>(decodeImage(m_gltf, source.first, source.second, side));
        }
        for (auto& [batch, mesh] : m_batches) {
            const auto where = static_cast<std::uint8_t>(batch.drawn);
            scenery->parts.push_back({std::make_shared<Mesh>(std::move(mesh)), Shading::Level,
                                      pictures[{batch.image, batch.isCutOut}], where, where});
        }
        scenery->floor = floorHeight();
        m_level.scenery = scenery;
        return m_level;
    }

    std::shared_ptr<Scenery> scenery = std::make_shared<Scenery>();

private:
    struct Batch {
        int image;
        bool isCutOut;
        int drawn;

        auto operator<=>(const Batch&) const = default;
    };

    void append(const Batch& batch, const Mesh& mesh) {
        if (mesh.indices.empty()) {
            return;
        }
        Mesh& whole = m_batches[batch];
        const auto first = static_cast<std::uint32_t>(whole.vertices.size());
        whole.vertices.insert(whole.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
        for (const std::uint32_t index : mesh.indices) {
            whole.indices.push_back(first + index);
        }
    }

    void measure(const Mesh& mesh) {
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](int n) { return mesh.vertices[mesh.indices[i + n]].position; };
            const vec3 a = corner(0);
            const vec3 b = corner(1);
            const vec3 c = corner(2);
            m_level.low = glm::min(glm::min(m_level.low, a), glm::min(b, c));
            m_level.high = glm::max(glm::max(m_level.high, a), glm::max(b, c));
            m_areaByHeight[std::lround(a.y + b.y + c.y)] += std::abs(glm::cross(b - a, c - a).y);
        }
    }

    /// Where fog lies and lightning strikes: a quarter of the level's plan is below it, so that
    /// neither roofs nor a pit decide it.
    float floorHeight() const {
        double remaining = 0;
        for (const auto& [thirds, area] : m_areaByHeight) {
            remaining += area / 4;
        }
        const auto found = std::ranges::find_if(
            m_areaByHeight, [&](const auto& band) { return (remaining -= band.second) <= 0; });
        return static_cast<float>(found->first) / 3;
    }

    /// A plain under its lowest point gives a level a horizon. Its squares grow with the distance,
    /// as one vast triangle would place its pixels too roughly.
    void addGround() {
        constexpr WarpedGrid grid{41, 30, 50000};
        const vec3 middle = (m_level.low + m_level.high) / 2.F;
        const float gap = 0.02F + glm::distance(m_level.low, m_level.high) / 2000;
        Mesh ground;
        for (int cell = 0; cell < (grid.points - 1) * (grid.points - 1); ++cell) {
            for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
                const vec3 at(middle.x + grid.metres(cell % (grid.points - 1) + corner.x),
                              m_level.low.y - gap,
                              middle.z + grid.metres(cell / (grid.points - 1) + corner.y));
                ground.vertices.push_back({at, up, {}, {0.95F, 0}, {0.21F, 0.215F, 0.19F, 1}});
            }
            ground.closeQuad();
        }
        append({-1, false, drawn::InView}, ground);
    }

    const Gltf& m_gltf;
    std::map<Batch, Mesh> m_batches;
    std::map<long, double> m_areaByHeight; ///< Seen from above, by thirds of a metre.
    LoadedLevel m_level{.low = vec3(1e9F), .high = vec3(-1e9F)};
};

LoadedLevel buildLevel(const Level& level, const std::function<void()>& checkpoint) {
    const Gltf gltf(level.file);
    Placements placements = placeNodes(gltf.model, level);
    LevelBuilder builder(gltf);
    for (const Placement& placement : placements.meshes) {
        checkpoint();
        builder.add(placement);
    }
    std::erase_if(placements.lights,
                  [](vec3 light) { return !(glm::length(light) <= level_limits::metres); });
    placements.lights.resize(std::min(placements.lights.size(), Scenery::maxLamps));
    builder.scenery->lamps = placements.lights;
    LoadedLevel loaded = builder.finish(checkpoint);
    if (!placements.unmatched.isEmpty()) {
        loaded.message = Gltf::tr("The level has no node named \"%1\", so that flag does nothing.")
                             .arg(placements.unmatched.mid(0, 8).join("\", \""));
    }
    return loaded;
}

} // namespace

LoadedLevel readLevel(const Level& level, const std::function<bool()>& isCancelled) {
    try {
        return buildLevel(level, [&] {
            if (isCancelled && isCancelled()) {
                throw LevelError();
            }
        });
    } catch (const LevelError& error) {
        return {.message = error.reason};
    } catch (const std::bad_alloc&) {
        return {.message = Gltf::tr("There is not enough memory for it.")};
    } catch (const std::exception& error) {
        return {.message = Gltf::tr("It is not valid glTF: %1").arg(error.what())};
    }
}

} // namespace almanac::render
