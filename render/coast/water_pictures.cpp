#include "render/coast/water_pictures.h"

#include "render/stage/noise.h"

#include <algorithm>
#include <numeric>

namespace almanac::render {

namespace {

Picture makeRippleTile() {
    constexpr int side = 256;
    constexpr int waves = 260;
    std::array<vec2, side> circle{};
    for (int i = 0; i < side; ++i) {
        circle[i] = {std::cos(2 * pi * i / side), std::sin(2 * pi * i / side)};
    }
    std::vector<vec4> slopes(side * side, vec4(0));
    Dice dice(11);
    for (int wave = 0; wave < waves; ++wave) {
        const float angle = dice.between(-0.95F, 0.95F) + dice.between(-0.7F, 0.7F);
        const vec2 way(std::cos(angle), std::sin(angle));
        const glm::ivec2 turns = glm::round(way * 6.F * std::pow(4.F, dice.unit()));
        const int phase = static_cast<int>(dice.between(0, side));
        const vec2 steepness = way * std::sqrt(2.F / waves) / 8.F;
        for (int i = 0; i < side * side; ++i) {
            const vec2 turn = circle[(turns.x * (i % side) + turns.y * (i / side) + phase) & 255];
            slopes[i] += vec4(steepness * turn.x, steepness * turn.y);
        }
    }
    Picture tile(side, side);
    for (int i = 0; i < side * side; ++i) {
        tile.set(i % side, i / side, 0.5F + slopes[i]);
    }
    return tile;
}

/// Worley's cells, `count` to a side of the unit square.
class Cells {
public:
    explicit Cells(int count) : m_count(count) {
        Dice dice(count);
        std::generate_n(std::back_inserter(m_seeds), count * count,
                        [&] { return vec2{dice.unit(), dice.unit()}; });
    }

    /// The distances to the nearest two seeds, in cells, and a number for the nearest.
    vec3 at(vec2 point) const {
        const vec2 scaled = (point + 1.F) * static_cast<float>(m_count);
        vec3 found(9, 9, 0);
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 cell = glm::ivec2(scaled) + glm::ivec2(i % 3 - 1, i / 3 - 1);
            const vec2 seed = m_seeds[cell.y % m_count * m_count + cell.x % m_count];
            const float gap = glm::distance(vec2(cell) + seed, scaled);
            found = gap < found.x ? vec3(gap, found.x, seed.x)
                                  : vec3(found.x, std::min(found.y, gap), found.z);
        }
        return found;
    }

private:
    int m_count;
    std::vector<vec2> m_seeds;
};

Picture makeFoamTile() {
    constexpr int side = 384;
    const Cells plates(5);
    const Cells holes(13);
    const Cells pores(37);
    Picture tile(side, side);
    std::vector<float> lace;
    for (int i = 0; i < side * side; ++i) {
        const vec2 at = vec2(i % side, i / side) / float{side};
        const vec2 warp(fractalNoise(at * 8.F, 3, 8), fractalNoise(at * 8.F + 3.7F, 3, 8));
        const vec3 plate = plates.at(at + 0.012F * warp);
        const vec3 hole = holes.at(at + 0.06F * warp);
        const vec3 pore = pores.at(at + 0.03F * warp);
        lace.push_back(0.8F * (hole.x - hole.y) + 0.35F * hole.x + 0.4F * (pore.x - pore.y) +
                       0.3F * warp.x);
        const float cracks = std::max(glm::smoothstep(0.035F, 0.F, plate.y - plate.x),
                                      glm::smoothstep(0.07F, 0.F, hole.y - hole.x) * warp.y * 1.5F);
        tile.set(i % side, i / side, {0, pore.x, cracks, plate.z});
    }
    std::vector<int> order(lace.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int i) { return lace[i]; });
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        tile.pixels[order[rank]].r = rank * 256 / order.size();
    }
    return tile;
}

} // namespace

const Picture& rippleTile() {
    static const Picture tile = makeRippleTile();
    return tile;
}

const Picture& foamTile() {
    static const Picture tile = makeFoamTile();
    return tile;
}

} // namespace almanac::render
