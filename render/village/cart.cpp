#include "render/village/house.h"
#include "render/village/village.h"

namespace almanac::render {

namespace {

constexpr float wheelRadius = 0.6F;
constexpr Paint cartWood{Finish::Planks, {0.24F, 0.14F, 0.07F}};
constexpr Paint coat{Finish::Plaster, {0.12F, 0.05F, 0.022F}};
constexpr Paint mane{Finish::Plaster, vec3(0.015F)};

/// Makes all since the vertex `first` turn on a pivot: fully for a wheel, or to and fro by `swing`.
void hinge(Mesh& mesh, std::size_t first, vec3 pivot, float swing) {
    for (std::size_t i = first; i < mesh.vertices.size(); ++i) {
        mesh.vertices[i].uv = {pivot.y, pivot.z};
        mesh.vertices[i].traits.y = swing;
    }
}

void addWheel(Mesh& mesh, vec3 hub) {
    constexpr int spokes = 10;
    const Builder frame(mesh);
    const std::size_t first = mesh.vertices.size();
    const auto rim = [&](int spoke) {
        const float angle = 2 * pi * spoke / spokes;
        return hub + wheelRadius * vec3(0, std::sin(angle), std::cos(angle));
    };
    for (int spoke = 0; spoke < spokes; ++spoke) {
        frame.pole(hub, rim(spoke), vec2(0.03F), 4, cartWood);
        frame.pole(rim(spoke), rim(spoke + 1), vec2(0.06F), 4, timber);
    }
    hinge(mesh, first, hub, 0);
}

void addHorse(Mesh& mesh, vec3 at) {
    const Builder frame(mesh, at);
    // From rump to muzzle: the y and z of the middle of the body, and its radius.
    constexpr auto body = std::to_array<vec3>({{1.25F, -0.85F, 0.02F},
                                               {1.25F, -0.72F, 0.25F},
                                               {1.22F, -0.45F, 0.34F},
                                               {1.16F, 0.05F, 0.33F},
                                               {1.22F, 0.5F, 0.33F},
                                               {1.45F, 0.8F, 0.22F},
                                               {1.85F, 1.08F, 0.12F}});
    for (std::size_t i = 1; i < body.size(); ++i) {
        frame.pole({0, body[i - 1].x, body[i - 1].y - 0.04F}, {0, body[i].x, body[i].y},
                   {body[i - 1].z, body[i].z}, 8, coat);
    }
    frame.pole({0, 1.9F, 1.02F}, {0, 1.52F, 1.45F}, {0.14F, 0.06F}, 6, coat);
    frame.pole({0, 1.55F, 0.55F}, {0, 2, 1.02F}, {0.07F, 0.04F}, 4, mane);
    frame.pole({0, 1.4F, -0.8F}, {0, 0.6F, -1}, {0.05F, 0.09F}, 5, mane);
    for (const vec3 hip : {vec3(-0.17F, 1.15F, 0.5F),
                           {0.17F, 1.15F, 0.5F},
                           {-0.17F, 1.15F, -0.55F},
                           {0.17F, 1.15F, -0.55F}}) {
        const std::size_t first = mesh.vertices.size();
        frame.pole(hip, hip - up * 0.6F, {0.16F, 0.06F}, 6, coat);
        frame.pole(hip - up * 0.6F, hip - up * 1.15F, {0.055F, 0.06F}, 6, mane);
        hinge(mesh, first, at + hip, hip.x * hip.z > 0 ? 0.3F : -0.3F);
    }
}

} // namespace

Mesh makeCart() {
    Mesh mesh;
    const Builder frame(mesh);
    frame.box({-0.7F, 0.7F, -1.9F}, {0.7F, 1.2F, 0.5F}, cartWood);
    constexpr int ribs = 8;
    const auto hoop = [](int rib, float z) {
        const float angle = pi * rib / ribs;
        return vec3(0.72F * std::cos(angle),
                    1.2F + 1.1F * std::pow(std::abs(std::sin(angle)), 0.6F), z);
    };
    for (int rib = 0; rib < ribs; ++rib) {
        frame.quad(hoop(rib, -1.95F), hoop(rib + 1, -1.95F), hoop(rib + 1, 0.2F), hoop(rib, 0.2F),
                   {Finish::Plaster, {0.62F, 0.56F, 0.44F}});
    }
    for (const float side : {-1.F, 1.F}) {
        addWheel(mesh, {side * 0.82F, wheelRadius + 0.05F, -0.7F});
        frame.pole({side * 0.55F, 0.8F, 0.4F}, {side * 0.37F, 1.2F, 2.5F}, vec2(0.04F), 4, timber);
    }
    addHorse(mesh, {0, 0, 2});
    return mesh;
}

CartPose cartPose(double realSeconds) {
    constexpr double lapSeconds = 48;
    constexpr float wheelTurnsInLap = 13;
    constexpr vec2 radii{9.5F, 6.2F};
    const float lap = 2 * pi * static_cast<float>(std::fmod(realSeconds / lapSeconds, 1));
    const float angle = lap + 0.5F;
    const vec2 heading = radii * vec2(-std::sin(angle), std::cos(angle));
    return {{radii.x * std::cos(angle) - 1, 0.04F, radii.y * std::sin(angle) + 1.5F},
            glm::degrees(std::atan2(heading.x, heading.y)),
            lap * wheelTurnsInLap};
}

} // namespace almanac::render
