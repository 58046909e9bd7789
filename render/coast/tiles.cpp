#include "render/coast/tiles.h"

#include <algorithm>
#include <set>

namespace almanac::render {

namespace {

struct Quadtree {
    const TileTest& isWanted;
    const TileTest& shouldSplit;
    std::set<Tile> branches{};
    std::vector<Patch> leaves{};

    /// Its neighbours must be there first, which keeps every leaf within one level of the next.
    void split(const Tile& tile) {
        if (tile.level <= Tile::rootLevel && branches.insert(tile).second) {
            for (const Tile& neighbour : tile.neighbours()) {
                split(neighbour.parent());
            }
        }
    }

    void grow(const Tile& tile) {
        if (isWanted(tile) && shouldSplit(tile)) {
            split(tile);
            for (int child = 0; child < 4; ++child) {
                grow(tile.child(child));
            }
        }
    }

    void collect(const Tile& tile) {
        if (branches.contains(tile)) {
            for (int child = 0; child < 4; ++child) {
                collect(tile.child(child));
            }
        } else if (isWanted(tile)) {
            Patch& patch = leaves.emplace_back(Patch{tile});
            std::ranges::transform(tile.neighbours(), patch.meetsCoarser.begin(), [&](Tile next) {
                return tile.level < Tile::rootLevel && !branches.contains(next.parent());
            });
        }
    }
};

} // namespace

float Tile::distanceFrom(vec2 point) const {
    return glm::length(glm::max(glm::abs(point - center()) - side() / 2, 0.F));
}

std::array<Tile, 4> Tile::neighbours() const {
    return {{{level, x - 1, z}, {level, x + 1, z}, {level, x, z - 1}, {level, x, z + 1}}};
}

std::vector<std::uint32_t> Patch::triangles(int cells) const {
    const auto point = [&](int column, int row) {
        const auto& [west, east, north, south] = meetsCoarser;
        const int evenRow = (column == 0 && west) || (column == cells && east) ? row & ~1 : row;
        const int evenColumn =
            (row == 0 && north) || (row == cells && south) ? column & ~1 : column;
        return static_cast<std::uint32_t>(evenRow * (cells + 1) + evenColumn);
    };
    std::vector<std::uint32_t> indices;
    indices.reserve(6 * cells * cells);
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            const std::uint32_t first = point(column, row);
            const std::uint32_t last = point(column + 1, row + 1);
            for (const std::uint32_t between : {point(column, row + 1), point(column + 1, row)}) {
                if (between != first && between != last) {
                    indices.insert(indices.end(), {first, between, last});
                }
            }
        }
    }
    return indices;
}

std::vector<std::uint32_t> Patch::fan(int cells) const {
    const int row = cells + 1;
    const std::array corners{0, cells, 0, cells * row};
    std::vector<std::uint32_t> indices;
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        const int along = edge < 2 ? row : 1;
        const int step = meetsCoarser[edge] ? 2 : 1;
        for (int cell = 0; cell < cells; cell += step) {
            for (const int index : {corners[edge] + cell * along, (row + 1) * cells / 2,
                                    corners[edge] + (cell + step) * along}) {
                indices.push_back(index);
            }
        }
    }
    return indices;
}

std::vector<Patch> layPatches(vec2 center, const TileTest& isWanted, const TileTest& shouldSplit) {
    const glm::ivec2 middle = glm::round(center / Tile{Tile::rootLevel}.side());
    Quadtree tree{isWanted, shouldSplit};
    for (const auto step : {&Quadtree::grow, &Quadtree::collect}) {
        for (int root = 0; root < 4; ++root) {
            (tree.*step)({Tile::rootLevel, middle.x - root % 2, middle.y - root / 2});
        }
    }
    std::ranges::stable_sort(tree.leaves, {},
                             [&](const Patch& patch) { return patch.tile.distanceFrom(center); });
    return std::move(tree.leaves);
}

bool Sight::sees(vec3 low, vec3 high) const {
    const glm::mat4 rows = glm::transpose(worldToClip);
    const std::array edges{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                           rows[3] - rows[1]};
    return std::ranges::all_of(edges, [&](vec4 edge) {
        const vec3 inmost = glm::mix(low, high, glm::greaterThan(vec3(edge), vec3(0)));
        return glm::dot(edge, vec4(inmost, 1)) >= 0;
    });
}

bool Sight::sees(const Tile& tile, vec2 heights) const {
    const vec2 low = tile.corner();
    return sees({low.x, heights.x, low.y}, {low.x + tile.side(), heights.y, low.y + tile.side()});
}

float Sight::distanceTo(const Tile& tile) const {
    return std::hypot(tile.distanceFrom({eye.x, eye.z}), clearance);
}

} // namespace almanac::render
