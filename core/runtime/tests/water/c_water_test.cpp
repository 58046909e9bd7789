#include "runtime/tests/c_api/game.h"
#include "runtime/tests/water/water_worlds.h"

#include <numbers>

using namespace almanac;
using namespace almanac::testing;

class CWaterTest : public QObject {
    Q_OBJECT

    /// In centimetres, with +Z up, +X north and +Y east: a lake whose surface is at 500.
    games::Game m_game{documentOf(R"(
        "space": {"metres_per_unit": 0.01, "up": "+z", "north": "+x", "east": "+y",
                  "origin": [0, 0, 100]},
        "regions": [{"id": "world", "climate": {"wind_speed": 20, "wind_direction": 270}}],
        "water": {"current_speed": 0, "bodies": [{"id": "loch", "kind": "lake", "level": 500,
          "outline": [[-90000, 0], [0, -50000], [90000, 0], [0, 50000]]}]})")};

private slots:
    void itAnswersInTheEnginesAxes() {
        const std::array<alm_vec3, 2> positions{{{70'000, 0, -40}, {0, 70'000, 0}}};
        std::array<alm_water, 2> waters{ALM_STRUCT(alm_water)};
        std::int32_t count = 0;
        MUST(alm_sample_water, m_game.world, positions.data(), 2, waters.data(), 2, &count);
        QCOMPARE(count, 2);
        QCOMPARE(waters[0].body, alm_find_water_body(m_game.pack, "loch"));
        QCOMPARE(waters[1].body, ALM_NONE);
        QNEAR(waters[0].level, 500, 1e-9);
        QNEAR(waters[0].depth, 1200, 1e-9);
        QVERIFY(waters[0].normal.z > 0.8);
        QNEAR(waters[0].current.y, 0.6, 1e-9);

        alm_sea_state sea = ALM_STRUCT(alm_sea_state);
        MUST(alm_get_sea_state, m_game.world, 0, &sea);
        QNEAR(sea.wind.y, 20, 1e-9);
        QVERIFY(sea.wave_height > 10 && sea.wave_height < 100);
    }

    void itsWavesAddUpToItsHeights() {
        MUST(alm_advance, m_game.world, 12.3);
        const alm_vec3 origin{1000, -2000, 0};
        const alm_vec3 at{1777, -2345, 0};
        std::array<alm_wave, 64> waves{ALM_STRUCT(alm_wave)};
        alm_water water = ALM_STRUCT(alm_water);
        std::int32_t count = 0;
        MUST(alm_sample_water, m_game.world, &at, 1, &water, 1, &count);
        MUST(alm_get_waves, m_game.world, 0, origin, waves.data(), 64, &count);
        double sum = 0;
        for (const alm_wave& wave : std::span(waves).first(count)) {
            const double angle =
                2 * std::numbers::pi *
                (wave.turns.x * (at.x - origin.x) + wave.turns.y * (at.y - origin.y) + wave.phase);
            sum += wave.amplitude * (std::cos(angle) + ALM_WAVE_CREST * std::cos(2 * angle));
        }
        QVERIFY(std::abs(sum) > 0.01);
        QNEAR(water.height, water.level + water.exposure * sum, 0.001);
    }

    void itGivesTheShoreToBuildAMeshFrom() {
        alm_water_body_info info = ALM_STRUCT(alm_water_body_info);
        MUST(alm_get_water_body_info, m_game.pack, 0, &info);
        QCOMPARE(info.kind, ALM_WATER_LAKE);
        alm_water_point first = ALM_STRUCT(alm_water_point);
        std::int32_t count = 0;
        MUST(alm_get_water_line, m_game.pack, 0, &first, 1, &count);
        QCOMPARE(count, 32);
        QNEAR(first.position.x, -90'000, 1e-6);
        QNEAR(first.position.z, 500, 1e-6);
    }

    void itRefusesWhatIsNotThere() {
        alm_sea_state sea = ALM_STRUCT(alm_sea_state);
        alm_water water = ALM_STRUCT(alm_water);
        const alm_vec3 nowhere{std::nan(""), 0, 0};
        std::int32_t count = 0;
        QCOMPARE(alm_get_sea_state(m_game.world, 1, &sea, nullptr), ALM_ERROR_ARGUMENT);
        QCOMPARE(alm_sample_water(m_game.world, &nowhere, 1, &water, 1, &count, nullptr),
                 ALM_ERROR_ARGUMENT);
        QCOMPARE(alm_sample_water(m_game.world, nullptr, 1, &water, 1, &count, nullptr),
                 ALM_ERROR_ARGUMENT);
        QCOMPARE(alm_find_water_body(m_game.pack, "sea"), ALM_NONE);
    }
};

ALMANAC_TEST(CWaterTest)
#include "c_water_test.moc"
