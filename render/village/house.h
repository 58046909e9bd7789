#pragma once

#include "render/stage/mesh.h"

namespace almanac::render {

constexpr Paint timber{Finish::Planks, {0.085F, 0.05F, 0.03F}};
constexpr Paint rubble{Finish::Stone, {0.33F, 0.3F, 0.255F}};
constexpr vec3 clayTiles{0.36F, 0.115F, 0.055F};
constexpr vec3 slates{0.1F, 0.11F, 0.13F};

/// Its ridge runs along x, and its door faces +z.
struct House {
    vec2 at;
    float yawDegrees = 0;
    vec2 size{10, 7};
    int storeys = 2;
    Paint walls = rubble;
    vec3 roof = clayTiles;
    bool timbered = false;
};

/// The shell goes to one frame, and windows, beams and the like to the other.
void addHouse(const Builder& shell, const Builder& details, const House& house);

/// Two slopes over a rectangle of half-size `half`, whose eaves are at the height 0.
void addRoof(const Builder& frame, vec2 half, float rise, vec3 color);

/// A bell tower with a spire.
void addTower(const Builder& shell, const Builder& details);

} // namespace almanac::render
