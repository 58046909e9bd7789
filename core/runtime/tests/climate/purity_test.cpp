#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

#include <rapidcheck.h>

using namespace almanac;
using namespace almanac::testing;

class PurityTest : public QObject {
    Q_OBJECT

private slots:
    void nothingAskedBeforeChangesAnAnswer();
    void playingEqualsScrubbing();
    void aBatchEqualsItsPoints();
    void everyValueStaysInItsRange();
    void anotherSeedIsOtherWeather();
};

void PurityTest::nothingAskedBeforeChangesAnAnswer() {
    for (const char* name : {"sample", "alien"}) {
        const PackPtr pack = templatePack(name);
        const GameTime day = pack->calendar().dayMs();
        Sampler used(pack, {.room = {0, 0}});
        Query query{pack->model().start};
        for (std::uint64_t index = 0; index < 60; ++index) {
            // Steps of every size, both ways, on a walk through borders and heights.
            const auto draw = [=](std::uint64_t part) {
                return signedUniform(mix(mix(7, index), part));
            };
            const double reach = std::array{1e-3, 0.05, 0.3, 3.0, 300.0}[index % 5];
            query.time += static_cast<GameTime>(draw(0) * reach * static_cast<double>(day));
            query.position = index % 3 == 0 ? Vec3{300 + 400 * draw(1), 60 * draw(2), 300 * draw(3)}
                                            : query.position;
            Sampler fresh(pack);
            QVERIFY2(used.sample(query) == fresh.sample(query), qPrintable(QString::number(index)));
            QVERIFY(used.windDrift(query.time) == fresh.windDrift(query.time));
        }
    }
}

void PurityTest::playingEqualsScrubbing() {
    const PackPtr pack = templatePack("sample");
    Sampler played(pack);
    const Vec3 border{260, 30, 190};
    for (const GameTime step : {17 * minuteMs, -23 * minuteMs}) {
        for (GameTime index = 0; index < 40'000; ++index) {
            const Query query{pack->model().start + index * step, border};
            const Sample& sample = played.sample(query);
            QVERIFY(index % 4001 != 4000 || sample == Sampler(pack).sample(query));
        }
    }
}

void PurityTest::aBatchEqualsItsPoints() {
    const PackPtr pack = templatePack("sample");
    Sampler single(pack);
    Sampler batched(pack);
    // The open, a border, the marsh, the cave's mouth, the hills and the coast.
    const std::vector<Vec3> points{{0, 2, 0},        {250, 30, 0},      {500, 0, 0},
                                   {-420, 20, -340}, {-900, 90, -1500}, {1500, 0, 900}};
    const std::vector<double> shelters{0, 0.5, 0, 0, 0, 1};
    const auto channels = static_cast<std::int32_t>(pack->values().channelCount());
    GameTime time = timeOf(*pack, "2026-09-19T09:00");
    for (std::int32_t round = 0; round < 8 * channels; ++round) {
        // Through the hurricane first, and then on into the snow.
        time += round < 2 * channels ? 10 * minuteMs : 13 * hourMs;
        const std::array channel{round % channels};
        const std::array weather{round % 13};
        const Batch batch{points, channel, std::span(weather).first(round % 2), shelters};
        std::vector<double> rows(points.size() * batch.rowSize());
        batched.sample(time, batch, rows.data());
        for (std::size_t point = 0; point < points.size(); ++point) {
            const Sample& sample = single.sample({time, points[point], shelters[point]});
            const double* row = &rows[point * batch.rowSize()];
            QVERIFY(row[0] == sample.values[channel[0]]);
            QVERIFY(batch.weathers.empty() || row[1] == sample.weathers[weather[0]]);
        }
    }
}

void PurityTest::everyValueStaysInItsRange() {
    const PackPtr pack = templatePack("sample");
    Sampler sampler(pack);
    QVERIFY(rc::check([&](std::int64_t when, std::int16_t x, std::int8_t y, std::int16_t z) {
        const Sample& sample = sampler.sample({when % maxGameTime, {x / 8.0, y * 90.0, z / 8.0}});
        for (std::size_t index = 0; index < sample.values.size(); ++index) {
            const ValueInfo& value = pack->values().owner(static_cast<Channel>(index));
            RC_ASSERT(sample.values[index] >= value.min);
            RC_ASSERT(sample.values[index] <= value.max);
        }
    }));
}

void PurityTest::anotherSeedIsOtherWeather() {
    const PackPtr pack = templatePack("sample");
    const auto spells = [&](const SamplerOptions& options) {
        return Sampler(pack, options).forecast({}, 0, 30 * earthDayMs);
    };
    QVERIFY(spells({}) == spells({.seed = pack->model().seed}));
    QVERIFY(spells({}) != spells({.seed = pack->model().seed + 1}));
}

ALMANAC_TEST(PurityTest)
#include "purity_test.moc"
