#include "render/sky/particles.h"

#include "render/stage/noise.h"

namespace almanac::render {

namespace {

constexpr int trunkSteps = 90;

struct Leader {
    Mesh& mesh;
    Dice dice;

    std::vector<vec3> wander(vec3 from, vec3 lean, int steps) {
        std::vector<vec3> points{from};
        vec3 way = lean;
        for (int step = 0; step < steps; ++step) {
            way = glm::normalize(way * 0.75F + lean * 0.3F + dice.inBall() * 0.55F);
            points.push_back(points.back() + (way + dice.inBall() * 0.8F) * (1.25F / trunkSteps));
        }
        return points;
    }

    void addChannel(const std::vector<vec3>& points, int firstStep, float share, int depth) {
        const int last = static_cast<int>(points.size()) - 1;
        const auto addEdge = [&](int i, float side) {
            const vec3 way = points[std::min(i + 2, last)] - points[std::max(i - 2, 0)];
            const float fade = depth == 0 ? 1 : 1 - 0.85F * i / last;
            const float reached = std::min(1.F, static_cast<float>(firstStep + i) / trunkSteps);
            mesh.vertices.push_back(
                {points[i], glm::normalize(way), {side, 0}, {reached, share * fade}});
        };
        for (int i = 0; i < last && points[i].y > 0; ++i) {
            addEdge(i, -1);
            addEdge(i, 1);
            addEdge(i + 1, 1);
            addEdge(i + 1, -1);
            mesh.closeQuad();
            if (depth < 3 && i < last * 0.75F && dice.unit() < (depth == 0 ? 0.17F : 0.11F)) {
                const vec3 lean = glm::normalize(dice.direction() * vec3(1, 0.2F, 1) - up * 0.9F);
                const int steps = 3 + static_cast<int>(last * dice.between(0.15F, 0.5F));
                addChannel(wander(points[i], lean, steps), firstStep + i, share * 0.3F, depth + 1);
            }
        }
    }
};

} // namespace

Mesh makeFallingQuads(int count) {
    Mesh mesh;
    for (int i = 0; i < count; ++i) {
        for (const vec2 corner : {vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
            mesh.vertices.push_back({.position = {i, (i + 0.5F) / count, 0}, .uv = corner});
        }
        mesh.closeQuad();
    }
    return mesh;
}

Mesh makeBolt(std::uint32_t seed) {
    Mesh mesh;
    Leader leader{mesh, Dice(seed)};
    std::vector<vec3> trunk = leader.wander(up, -up, trunkSteps);
    const vec3 miss = trunk.back();
    for (int step = 0; step <= trunkSteps; ++step) {
        trunk[step] -= vec3(miss.x, miss.y * step / trunkSteps, miss.z);
    }
    leader.addChannel(trunk, 0, 1, 0);
    return mesh;
}

} // namespace almanac::render
