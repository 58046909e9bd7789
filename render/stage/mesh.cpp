#include "render/stage/mesh.h"

namespace almanac::render {

void Mesh::closeQuad() {
    const auto first = static_cast<std::uint32_t>(vertices.size() - 4);
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const std::uint32_t index : other.indices) {
        indices.push_back(first + index);
    }
}

Builder::Builder(Mesh& mesh, vec3 origin, float yawDegrees)
    : m_mesh(&mesh), m_origin(origin), m_yaw(yawDegrees) {
    const float sine = std::sin(glm::radians(yawDegrees));
    const float cosine = std::cos(glm::radians(yawDegrees));
    m_axes = {vec3(cosine, 0, -sine), up, vec3(sine, 0, cosine)};
}

Builder Builder::at(vec3 origin, float yawDegrees) const {
    return Builder(*m_mesh, toMap(origin), m_yaw + yawDegrees);
}

void Builder::add(vec3 position, vec3 normal, const Paint& paint, float sway) const {
    m_mesh->vertices.push_back({.position = toMap(position),
                                .normal = m_axes * normal,
                                .traits = {static_cast<float>(paint.finish), sway},
                                .color = {paint.color, paint.sky}});
}

void Builder::quad(vec3 a, vec3 b, vec3 c, vec3 d, const Paint& paint) const {
    const vec3 normal = glm::normalize(glm::cross(c - a, d - b));
    for (const vec3 corner : {a, b, c, d}) {
        add(corner, normal, paint);
    }
    m_mesh->closeQuad();
}

void Builder::slab(const std::array<vec3, 4>& corners, vec3 offset, const Paint& paint) const {
    const auto& [a, b, c, d] = corners;
    quad(a + offset, b + offset, c + offset, d + offset, paint);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const vec3 next = corners[(i + 1) % corners.size()];
        quad(corners[i], next, next + offset, corners[i] + offset, paint);
    }
    quad(a, b, c, d, paint);
}

void Builder::box(vec3 low, vec3 high, const Paint& paint) const {
    slab({low, vec3(low.x, low.y, high.z), vec3(high.x, low.y, high.z), vec3(high.x, low.y, low.z)},
         up * (high.y - low.y), paint);
}

void Builder::pole(vec3 from, vec3 to, vec2 radii, int sides, const Paint& paint, vec2 sway) const {
    const vec3 axis = glm::normalize(to - from);
    const vec3 across =
        glm::normalize(glm::cross(axis, std::abs(axis.y) > 0.9F ? vec3(1, 0, 0) : up));
    const auto outward = [&](float side) {
        const float angle = 2 * pi * (side + 0.5F) / sides;
        return across * std::cos(angle) + glm::cross(axis, across) * std::sin(angle);
    };
    const vec3 lean = axis * (radii.x - radii.y) / glm::distance(from, to);
    const float flat = sides > 4 ? 0 : 0.5F;
    for (int side = 0; side < sides; ++side) {
        const vec3 first = glm::normalize(outward(side + flat) + lean);
        const vec3 second = glm::normalize(outward(side + 1 - flat) + lean);
        add(from + outward(side) * radii.x, first, paint, sway.x);
        add(from + outward(side + 1) * radii.x, second, paint, sway.x);
        add(to + outward(side + 1) * radii.y, second, paint, sway.y);
        add(to + outward(side) * radii.y, first, paint, sway.y);
        m_mesh->closeQuad();
    }
}

} // namespace almanac::render
