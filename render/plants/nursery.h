#pragma once

#include "render/plants/plants.h"
#include "render/plants/sprites.h"
#include "render/stage/noise.h"

namespace almanac::render {

struct Card {
    Sprite sprite;
    vec3 center;
    float radius;
    vec3 normal;
    float sway;      ///< At its top.
    float plantSeed; ///< 0 to 1: its plant's hue, and how early that turns.
    float sky = 1;
};

void addCard(Mesh& mesh, const Card& card, Dice& dice);

/// Grows the trees that are seen from close by.
struct Nursery {
    Plants& plants;
    Dice dice{1};
    int cardCount = 0;

    void addToCrown(Card card);
    /// `fineness` is 1 for the nearest trees, and less for those with fewer and larger cards.
    void broadleaf(vec3 foot, float height, float fineness);
    void conifer(vec3 foot, float height, float fineness);
    void bush(vec3 foot, float radius);
};

} // namespace almanac::render
