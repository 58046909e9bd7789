#include "render/level/read_level.h"

#include "render/level/faces.h"

#include <map>

namespace almanac::render {

namespace {

Mesh withBacks(Mesh mesh) {
    const std::vector<std::uint32_t> backs(mesh.indices.rbegin(), mesh.indices.rend());
    mesh.indices.insert(mesh.indices.end(), backs.begin(), backs.end());
    return mesh;
}

/// Gathers a level's faces into as few parts as its textures allow.
class LevelBuilder {
public:
    explicit LevelBuilder(const Gltf& gltf) : m_gltf(gltf) {}

    void add(const Placement& placement, const std::vector<glm::mat4>& joints) {
        const tinygltf::Model& model = m_gltf.model;
        for (const auto& primitive : model.meshes[model.nodes[placement.node].mesh].primitives) {
            if (!hasFaces(primitive)) {
                m_linesNode =
                    primitive.attributes.contains("POSITION") ? placement.node : m_linesNode;
                continue;
            }
            const Look look = lookOf(model, primitive.material);
            const Mesh mesh = facesOf(model, primitive, look, placement, joints);
            m_twoLayouts = look.hasTwoLayouts ? primitive.material : m_twoLayouts;
            addFaces(mesh, look, placement.shelters);
            measure(mesh);
        }
    }

    LoadedLevel finish(const std::function<void()>& checkpoint) {
        if (m_level.low.x > m_level.high.x) {
            throw LevelError{Gltf::tr("Its scene has no triangles.")};
        }
        std::map<std::pair<int, bool>, std::shared_ptr<const Picture>> pictures;
        for (const auto& [batch, mesh] : m_batches) {
            pictures[{batch.image, batch.hasAlpha}];
            pictures[{batch.transmissionImage, false}];
        }
        std::erase_if(pictures, [](const auto& entry) { return entry.first.first == -1; });
        const std::size_t textures = pictures.size();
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
            scenery->parts.push_back({.mesh = std::make_shared<Mesh>(std::move(mesh)),
                                      .shading = Shading::Level,
                                      .picture = pictures[{batch.image, batch.hasAlpha}],
                                      .inDraft = where,
                                      .inFull = where,
                                      .transmission = pictures[{batch.transmissionImage, false}]});
        }
        scenery->floor = floorHeight();
        m_level.scenery = scenery;
        return m_level;
    }

    /// Of what is not drawn as the file has it.
    QStringList warnings() const {
        QStringList texts;
        if (m_linesNode != -1) {
            texts << Gltf::tr("The level has points or lines, as in %1, and those are not drawn.")
                         .arg(nodeText(m_gltf.model, m_linesNode));
        }
        if (m_twoLayouts != -1) {
            texts << Gltf::tr("The transmission texture of materials[%1] is drawn with the "
                              "coordinates of its base colour texture.")
                         .arg(m_twoLayouts);
        }
        return texts;
    }

    std::shared_ptr<Scenery> scenery = std::make_shared<Scenery>();

private:
    struct Batch {
        int drawn;
        int image = -1;
        bool hasAlpha = false;
        int transmissionImage = -1;

        auto operator<=>(const Batch&) const = default;
    };

    void addFaces(const Mesh& mesh, const Look& look, bool shelters) {
        using namespace drawn;
        const int maps = InNearShadows | InFarShadows | (shelters ? InShelter : 0);
        const bool hasAlpha = look.image != -1 && look.alpha != Look::Alpha::Opaque;
        if (hasAlpha || look.transmissionImage != -1 || look.image == -1) {
            append({InView | maps, look.image, hasAlpha, look.transmissionImage}, mesh);
        } else {
            // The maps of shadow and shelter need no texture that cuts nothing out.
            append({InView, look.image}, mesh);
            append({maps}, mesh);
        }
        // The shaders tell, pixel by pixel, which of the two draws it.
        if (look.isSeeThrough()) {
            append({AsPane, look.image, hasAlpha, look.transmissionImage},
                   look.isDoubleSided ? withBacks(mesh) : mesh);
        }
    }

    void append(const Batch& batch, const Mesh& mesh) {
        if (!mesh.indices.empty()) {
            m_batches[batch].append(mesh);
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

    const Gltf& m_gltf;
    std::map<Batch, Mesh> m_batches;
    std::map<long, double> m_areaByHeight; ///< Seen from above, by thirds of a metre.
    int m_linesNode = -1;
    int m_twoLayouts = -1; ///< A material.
    LoadedLevel m_level{.low = vec3(1e9F), .high = vec3(-1e9F)};
};

LoadedLevel buildLevel(const Level& level, const std::function<void()>& checkpoint) {
    const Gltf gltf(level.file);
    Placements placements = placeNodes(gltf.model, level);
    LevelBuilder builder(gltf);
    for (const Placement& placement : placements.meshes) {
        checkpoint();
        builder.add(placement, jointMatrices(gltf.model, placement.node, placements));
    }
    std::erase_if(placements.lights,
                  [](vec3 light) { return !(glm::length(light) <= level_limits::metres); });
    placements.lights.resize(std::min(placements.lights.size(), Scenery::maxLamps));
    builder.scenery->lamps = placements.lights;
    LoadedLevel loaded = builder.finish(checkpoint);
    QStringList warnings = builder.warnings();
    if (!placements.unmatched.isEmpty()) {
        warnings << Gltf::tr("The level has no node named \"%1\", so that flag does nothing.")
                        .arg(placements.unmatched.mid(0, 8).join("\", \""));
    }
    loaded.message = warnings.join(' ');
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
