#include "render/stage/terrain.h"

#include "render/stage/noise.h"

#include <algorithm>

namespace almanac::render {

namespace {

using glm::smoothstep;

float bump(vec2 at, vec2 center, vec2 radii) {
    const vec2 offset = (at - center) / radii;
    return std::exp(-glm::dot(offset, offset));
}

/// Roughly the metres inland; negative at sea.
float inland(vec2 at) {
    const float bay = 480 * bump(at, {-760, 60}, {560, 420});
    const float headland = 1250 * bump(at, {-3100, 500}, {1100, 1100});
    const float island = 2100 * bump(at, {-1900, 1900}, {420, 520});
    const float ragged =
        fractalNoise(at / 420.F, 5) * (40 + 0.11F * std::min(glm::length(at), 3e3F));
    return 250 - at.y - bay + headland + island + ragged;
}

float landHeight(vec2 at) {
    const float shore = inland(at);
    if (shore < -300) {
        return seaLevel - 21;
    }
    const float distance = glm::length(at);
    float height =
        seaLevel + 0.07F * std::min(shore, 0.F) - seaLevel * smoothstep(-30.F, 170.F, shore);
    height += smoothstep(20.F, 300.F, shore) * (14 + 30 * fractalNoise(at / 330.F, 4));

    const float hills =
        640 * smoothstep(150.F, 1900.F, shore) * smoothstep(150.F, 1200.F, distance);
    const float cliffs = 150 * smoothstep(0.F, 330.F, shore) * smoothstep(900.F, 2400.F, distance);
    const float ranges =
        1250 * smoothstep(3000.F, 7000.F, distance) * smoothstep(600.F, 3200.F, shore);
    if (const float relief = std::max(hills, cliffs) + ranges; relief > 0) {
        height += relief * (0.16F + 0.95F * ridgedNoise(at / 2700.F));
    }

    if (const float basin = bump(at, {500, 20}, {230, 210}); basin > 0.02F) {
        const float marsh = smoothstep(0.1F, 0.6F, basin * (1 + 2 * fractalNoise(at / 170.F, 3)));
        height = glm::mix(height, seaLevel + 0.1F + 2.6F * fractalNoise(at / 55.F, 3), marsh);
    }
    return height * smoothstep(55.F, 210.F, distance);
}

float forestCover(vec2 at, float height, float levelness) {
    const float patches = fractalNoise(at / 380.F + 11.F, 4);
    const float upland = smoothstep(5.F, 70.F, height);
    return smoothstep(0.F, 0.09F, patches - 0.13F + 0.29F * upland) *
           smoothstep(90.F, 170.F, glm::length(at)) *
           smoothstep(seaLevel + 3, seaLevel + 6, height) *
           (1 - smoothstep(260.F, 460.F, height - 300 * patches)) *
           smoothstep(0.6F, 0.74F, levelness);
}

} // namespace

float distanceFromLane(vec2 at) {
    return std::abs(at.y - 16 * std::sin(at.x / 70) * std::sin(at.x / 190));
}

Terrain::Terrain() {
    for (int point = 0; point < grid.points; ++point) {
        m_metres.push_back(grid.metres(point));
    }
    m_heights.reserve(m_metres.size() * m_metres.size());
    for (const float z : m_metres) {
        for (const float x : m_metres) {
            m_heights.push_back(landHeight({x, z}));
        }
    }
}

float Terrain::heightAt(int column, int row) const {
    constexpr int last = grid.points - 1;
    return m_heights[std::clamp(row, 0, last) * grid.points + std::clamp(column, 0, last)];
}

vec3 Terrain::normalAt(int column, int row) const {
    const int x = std::clamp(column, 1, grid.points - 2);
    const int z = std::clamp(row, 1, grid.points - 2);
    return glm::normalize(
        vec3((heightAt(x - 1, z) - heightAt(x + 1, z)) / (m_metres[x + 1] - m_metres[x - 1]), 1,
             (heightAt(x, z - 1) - heightAt(x, z + 1)) / (m_metres[z + 1] - m_metres[z - 1])));
}

float Terrain::height(vec2 at) const {
    const vec2 point(grid.point(at.x), grid.point(at.y));
    const glm::ivec2 cell = glm::floor(point);
    const vec2 f = point - vec2(cell);
    const auto along = [&](int row) {
        return glm::mix(heightAt(cell.x, row), heightAt(cell.x + 1, row), f.x);
    };
    return glm::mix(along(cell.y), along(cell.y + 1), f.y);
}

vec3 Terrain::normal(vec2 at) const {
    return normalAt(std::lround(grid.point(at.x)), std::lround(grid.point(at.y)));
}

float Terrain::forest(vec2 at) const { return forestCover(at, height(at), normal(at).y); }

Mesh Terrain::mesh(int stride) const {
    Mesh mesh;
    const auto side = static_cast<std::uint32_t>((grid.points - 1) / stride + 1);
    for (int row = 0; row < grid.points; row += stride) {
        for (int column = 0; column < grid.points; column += stride) {
            mesh.vertices.push_back(
                {.position = {m_metres[column], heightAt(column, row), m_metres[row]},
                 .normal = normalAt(column, row),
                 .uv = (vec2(column, row) + 0.5F) / static_cast<float>(grid.points)});
        }
    }
    const auto isShallow = [&](std::uint32_t i) {
        return mesh.vertices[i].position.y > seaLevel - 14;
    };
    for (std::uint32_t row = side - 1; row-- > 0;) {
        for (std::uint32_t a = row * side; a < (row + 1) * side - 1; ++a) {
            const auto quad = {a, a + side, a + 1, a + 1, a + side, a + side + 1};
            if (std::any_of(quad.begin(), quad.end(), isShallow)) {
                mesh.indices.insert(mesh.indices.end(), quad);
            }
        }
    }
    return mesh;
}

Picture Terrain::map() const {
    constexpr int reach = 5;
    Picture picture(grid.points, grid.points);
    for (int row = 0; row < grid.points; ++row) {
        for (int column = 0; column < grid.points; ++column) {
            const vec2 at(m_metres[column], m_metres[row]);
            const float height = heightAt(column, row);
            const vec3 normal = normalAt(column, row);
            const float around = heightAt(column - reach, row) + heightAt(column + reach, row) +
                                 heightAt(column, row - reach) + heightAt(column, row + reach);
            const float hollow = (around / 4 - height) / (0.006F * (glm::length(at) + 600));
            const float trees = height > seaLevel ? forestCover(at, height, normal.y) : 0;
            picture.set(column, row, {0.5F + 0.5F * vec3(normal.x, normal.z, hollow), trees});
        }
    }
    return picture;
}

} // namespace almanac::render
