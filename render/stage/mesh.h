#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace almanac::render {

using glm::vec2;
using glm::vec3;
using glm::vec4;

constexpr float pi = 3.14159265F;
constexpr vec3 up{0, 1, 0};

/// What a solid is made of. shaders/built.vert holds a row for each, in this order.
enum class Finish : std::uint8_t { Plaster, Stone, Paving, Tiles, Planks, Bark, Glass, Lamp };

/// The one layout of all geometry.
struct Vertex {
    vec3 position{};
    vec3 normal{};
    vec2 uv{};
    vec2 traits{}; ///< A solid's Finish, or a card's sprite; then how far the wind bends it.
    vec4 color{};  ///< Linear. A solid's alpha is its share of the sky, and a card's its size.
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Joins the last four vertices, which go round the quad.
    void closeQuad();
    void append(const Mesh& other);
};

/// Linear RGBA bytes, the first row first.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<glm::u8vec4> pixels;

    Picture() = default;
    Picture(int columns, int rows) : width(columns), height(rows), pixels(columns * rows) {}

    void set(int x, int y, vec4 value) {
        pixels[y * width + x] = glm::clamp(value, 0.F, 1.F) * 255.F + 0.5F;
    }
};

struct Paint {
    Finish finish = Finish::Plaster;
    vec3 color{0.5F};
    float sky = 1;
};

/// Adds flat-shaded solids to a mesh, in a frame of its own. Faces show from both sides.
class Builder {
public:
    explicit Builder(Mesh& mesh, vec3 origin = vec3(0), float yawDegrees = 0);

    /// A frame within this one, turned anticlockwise as seen from above.
    Builder at(vec3 origin, float yawDegrees = 0) const;
    vec3 toMap(vec3 point) const { return m_origin + m_axes * point; }

    void quad(vec3 a, vec3 b, vec3 c, vec3 d, const Paint& paint) const;
    /// A quad and its copy at an offset, with the four sides between them.
    void slab(const std::array<vec3, 4>& corners, vec3 offset, const Paint& paint) const;
    void box(vec3 low, vec3 high, const Paint& paint) const;
    /// A tapered pole, smooth when it has more than four sides. `sway` is the wind's bend at each
    /// end.
    void pole(vec3 from, vec3 to, vec2 radii, int sides, const Paint& paint,
              vec2 sway = vec2(0)) const;

private:
    void add(vec3 position, vec3 normal, const Paint& paint, float sway = 0) const;

    Mesh* m_mesh;
    vec3 m_origin;
    float m_yaw;
    glm::mat3 m_axes;
};

} // namespace almanac::render
