#include "render/coast/boat_shapes.h"
#include "render/coast/coast.h"
#include "render/coast/hexagons.h"
#include "render/scene/view.h"
#include "render/stage/noise.h"
#include "render/tests/pictures/yard.h"
#include "runtime/tests/water/water_worlds.h"

#include <rapidcheck.h>

#include <map>

namespace almanac::render {

class SeaTilesTest : public QObject {
    Q_OBJECT

    static Water islandWater() { return testing::packOf(testing::windyIsland(5))->model().water; }

    /// It sees all round.
    static Sight from(vec3 eye) { return {eye, glm::mat4(0), eye.y}; }

    static Water roundWorld(WaterKind kind, double metres, Vec2 center) {
        WaterBody body{.id = "round", .kind = kind, .outline = {}, .course = {}, .gauge = {}};
        for (int step = 0; step < 64; ++step) {
            const Vec2 way{std::cos(step * pi / 32), std::sin(step * pi / 32)};
            body.outline.push_back(center + way * (metres / 2));
        }
        return {.bodies = {body}, .whirlpools = {}};
    }

    static double triangles(const Water& water, const Sight& sight, bool isDraft) {
        const Landform landform(water);
        WaterTiles tiles(landform, isDraft);
        std::size_t indices = 0;
        for (const WaterSheet& sheet : tiles.sheets(sight)) {
            indices += sheet.mesh->indices.size();
        }
        return static_cast<double>(indices) / 3;
    }

    /// Edges in the water that only one triangle has. A vertex is told by all that raises it.
    static int openEdges(const std::vector<WaterSheet>& sheets) {
        using Corner = std::array<float, 4>;
        std::map<std::pair<Corner, Corner>, int> uses;
        const auto corner = [](const Vertex& vertex) {
            return Corner{vertex.position.x, vertex.position.y, vertex.position.z, vertex.normal.y};
        };
        const auto isWithin = [](const Vertex& vertex) {
            return vertex.traits.x > 0 && glm::length(vertex.position) < 100'000;
        };
        for (const auto& [body, mesh] : sheets) {
            for (std::size_t i = 0; i < mesh->indices.size(); ++i) {
                const Vertex& a = mesh->vertices[mesh->indices[i]];
                const Vertex& b = mesh->vertices[mesh->indices[i % 3 == 2 ? i - 2 : i + 1]];
                if (isWithin(a) || isWithin(b)) {
                    ++uses[std::minmax({corner(a), corner(b)})];
                }
            }
        }
        return std::ranges::count_if(uses, [](const auto& edge) { return edge.second != 2; });
    }

private slots:
    void tilesRefineTowardTheCamera() {
        const vec2 center(-4321, 987);
        const auto isNear = [&](const Tile& tile) {
            return tile.level > 1 && tile.distanceFrom(center) < tile.side();
        };
        const auto patches = layPatches(center, [](const Tile&) { return true; }, isNear);
        QCOMPARE(patches.front().tile.side(), 2.F);
        double area = 0;
        for (const Patch& patch : patches) {
            const float side = patch.tile.side();
            QVERIFY(side == 2 || side <= patch.tile.distanceFrom(center));
            QVERIFY(side > patch.tile.distanceFrom(center) / 8);
            area += double{side} * side;
        }
        QCOMPARE(area, 4 * std::exp2(2 * Tile::rootLevel));
    }

    void theSurfaceHasNoCracks() {
        const Landform landform(islandWater());
        WaterTiles tiles(landform, true);
        QCOMPARE(openEdges(tiles.sheets(from({1020, 3, 70}))), 0);
        Dice dice(1);
        for (int camera = 0; camera < 4; ++camera) {
            const vec3 eye{dice.between(-1500, 1500), dice.between(2, 60), dice.between(-900, 900)};
            QVERIFY(!tiles.sheets(from(eye)).empty());
            QCOMPARE(openEdges(tiles.sheets(from(eye))), 0);
        }
    }

    void aPatchIsCoveredOnceWhateverItsNeighbours() {
        QVERIFY(rc::check([](std::array<bool, 4> coarser, bool isFlat) {
            const int cells = 2 * *rc::gen::inRange(1, 5);
            const Patch patch{{}, coarser};
            const auto indices = isFlat ? patch.fan(cells) : patch.triangles(cells);
            const auto at = [&](std::size_t i) {
                return vec2(indices[i] % (cells + 1), indices[i] / (cells + 1));
            };
            float area = 0;
            for (std::size_t i = 0; i < indices.size(); i += 3) {
                const float part =
                    glm::determinant(glm::mat2(at(i + 1) - at(i), at(i + 2) - at(i)));
                RC_ASSERT(part != 0);
                area += std::abs(part) / 2;
            }
            RC_ASSERT(area == static_cast<float>(cells * cells));
        }));
    }

    void aHundredKmWorldCostsAtMostTwiceTheTrianglesOfAThreeKmOne() {
        for (const bool isDraft : {true, false}) {
            for (const double height : {2, 20, 200}) {
                const View view({{0, height, 0}, 30, -10}, {1280, 720});
                const Sight sight{view.eye, view.worldToClip(), view.eye.y};
                const auto ratio = [&](const auto& world) {
                    return triangles(world(100'000), sight, isDraft) /
                           triangles(world(3000), sight, isDraft);
                };
                const double midLake =
                    ratio([](double metres) { return roundWorld(WaterKind::Lake, metres, {}); });
                const double offshore = ratio([](double metres) {
                    return roundWorld(WaterKind::Ocean, metres, {-metres / 2 - 50, 0});
                });
                qInfo("%s, %g m up: %.2f times on a lake, %.2f off a coast",
                      isDraft ? "draft" : "full", height, midLake, offshore);
                QVERIFY(midLake <= 2 && offshore <= 2);
            }
        }
    }

    void aRiverSlopesAndWidensByItself() {
        const Landform landform(islandWater());
        WaterTiles tiles(landform, false);
        vec2 widths(0);
        for (const auto& [body, mesh] : tiles.sheets(from({500, 20, 0}))) {
            for (const Vertex& vertex : mesh->vertices) {
                const vec3 at = vertex.position;
                if (vertex.traits.x > 0 && (at.x == 400 || at.x == 600) && std::abs(at.z) < 50) {
                    QNEAR(at.y, at.x == 400 ? 16 : 12, 0.1);
                    QVERIFY(vertex.normal.x < -0.01F && vertex.uv.x >= 0);
                    float& width = widths[at.x == 400 ? 0 : 1];
                    width = std::max(width, 2 * std::abs(at.z));
                }
            }
        }
        QNEAR(widths.x, 12, 2.1);
        QNEAR(widths.y, 30, 2.1);
    }

    void landStandsOverTheWaterAndTheBedLiesUnderIt() {
        const Landform landform(islandWater());
        QVERIFY(rc::check([&] {
            const vec2 at(*rc::gen::resize(100, rc::gen::inRange(-1200, 1200)),
                          *rc::gen::resize(100, rc::gen::inRange(-1200, 1200)));
            const Landform::Point land = landform.at(at);
            RC_ASSERT((land.shore > 0 ? land.height <= land.level : land.height >= -2.F));
            const vec2 bounds = landform.heightsOf({0, int(at.x), int(at.y)});
            RC_ASSERT(land.height > bounds.x && land.height < bounds.y);
        }));
        for (const float x : {300.F, 500.F, 700.F}) {
            QABOVE(landform.at({x, 20}).height, landform.at({x, 0}).level);
        }
    }

    void theDefaultViewIsOverWaterOfAnyKind() {
        const Water all = islandWater();
        std::vector<Water> worlds{all, standInWater()};
        for (const WaterBody& body : all.bodies) {
            if (body.kind != WaterKind::Island) {
                worlds.push_back({.bodies = {body}, .whirlpools = {}});
            }
        }
        for (const Water& water : worlds) {
            const vec3 eye = findLookout(water).position;
            const WaterSpot spot = Waters(water).at({eye.x, eye.z});
            QVERIFY(spot.isWater() && eye.y > spot.level + 2 && eye.y < spot.level + 20);
        }
    }

    void cellsHaveTheChosenSizeAndTheRuntimesCurrent() {
        Coordinator game(testing::packOf(testing::windyIsland(8)));
        const Hexagons hexagons(5, {0, 1050});
        for (const auto& [column, row] : {std::pair(10, 9), {9, 10}, {8, 10}}) {
            QNEAR(glm::distance(hexagons.centerOf(9, 9), hexagons.centerOf(column, row)), 5, 1e-3);
        }
        const auto table = hexagons.table(game.water(), {}, from({0, 30, 1050}), {-2, 20}, 1e-4F);
        std::array<int, 2> counts{};
        for (int i = 0; i < std::ssize(table); i += 7) {
            const vec2 at = hexagons.centerOf(i % Hexagons::side, i / Hexagons::side);
            const WaterSample water = game.water().sample({at.x, at.y});
            if (glm::distance(at, {0, 1050}) < 200) {
                ++counts.at(water.spot.isWater());
                QCOMPARE(table[i], vec4(water.current.x, water.current.z, water.spot.isWater(), 0));
            }
        }
        QVERIFY(counts[0] > 50 && counts[1] > 50);
    }

    void boatsOfEachSizeAreOfAnotherKindAndFloatOnTheirWaterline() {
        QSet<std::size_t> kinds;
        for (const float length : {4.F, 7.F, 12.F, 22.F}) {
            Mesh mesh;
            addBoat(mesh, {length, {100, 5, 0}, {1, 0, 0}, up, 1});
            vec3 low(1e9F);
            vec3 high(-1e9F);
            for (const Vertex& vertex : mesh.vertices) {
                QNEAR(glm::length(vertex.normal), 1, 1e-3);
                low = glm::min(low, vertex.position);
                high = glm::max(high, vertex.position);
            }
            QNEAR((high.x - low.x) / length, 1.1, 0.12);
            QVERIFY(low.y < 5 && low.y > 5 - 0.1F * length && high.y > 5.5F);
            kinds << mesh.vertices.size();
        }
        QCOMPARE(kinds.size(), 4);
    }
};

ALMANAC_TEST(SeaTilesTest)

} // namespace almanac::render

#include "sea_tiles_test.moc"
