#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

#include <set>

using namespace almanac;
using namespace almanac::testing;

class WeatherEffectsTest : public QObject {
    Q_OBJECT

private slots:
    void fadesAreCentredOnASpellsEnds();
    void cloudBuildsAndPressureDropsBeforeTheFirstDrop();
    void aRangeIsDrawnOnceASpell();
    void intensityVariesAndTheWindGusts();
    void theCloudDoesNotDipAtAHandover();
    void aFrontCrossesTheMap();
    void neighboursShareWeatherUnlessTheyDrawApart();
    void aRenamedWeatherKeepsItsDraws();
    void theNextSpellIsTheForecastsNext();
    void strikesFallAtTheAuthoredRate();
    void cloudsDriftWithTheWindAndNeverJump();
};

namespace {

std::string rainWith(const std::string& rain, const std::string& more = "") {
    return R"("weathers": [{"id": "rain", "hours": [4, 6], )" + rain + R"(}], "regions": [
        {"id": "world", "climate": {"wind_speed": 10}, "chances": {"rain": 0.03}}])" +
           more;
}

/// A single spell with a dry day on each side.
Spell loneRain(TestWorld& world) {
    const auto spells = world.spellsOf("rain", 0, testYearMs);
    for (std::size_t index = 1; index + 1 < spells.size(); ++index) {
        const Spell& spell = spells[index];
        if (spell.start - spells[index - 1].end > earthDayMs &&
            spells[index + 1].start - spell.end > earthDayMs &&
            spell.end - spell.start <= 6 * hourMs) {
            return spell;
        }
    }
    qFatal("There is no lone spell.");
}

} // namespace

void WeatherEffectsTest::fadesAreCentredOnASpellsEnds() {
    TestWorld world(rainWith(R"("fade_minutes": 20, "effects": {"precipitation": {"set": 4}})"));
    const Spell spell = loneRain(world);
    QCOMPARE(world.value("rain", spell.start - 10 * minuteMs), 0.0);
    QCOMPARE(world.value("rain", spell.start), 2.0);
    QCOMPARE(world.value("rain", spell.start + 10 * minuteMs), 4.0);
    QCOMPARE(world.value("rain", spell.end + 5 * minuteMs), 1.0);
}

void WeatherEffectsTest::cloudBuildsAndPressureDropsBeforeTheFirstDrop() {
    TestWorld world(rainWith(R"("fade_minutes": 0, "effects": {"precipitation": {"set": 4},
        "cloud_cover": {"at_least": 1, "lead_minutes": 120, "lag_minutes": 60},
        "pressure": {"add": -10, "lead_minutes": 600}})"));
    const Spell spell = loneRain(world);
    QCOMPARE(world.value("rain", spell.start - hourMs), 0.0);
    QNEAR(world.value("cloud_cover", spell.start - hourMs), 0.5, 1e-6);
    QNEAR(world.value("pressure", spell.start - hourMs), 1004.25, 1e-6);
    QCOMPARE(world.value("cloud_cover", spell.end), 1.0);
    QNEAR(world.value("cloud_cover", spell.end + 45 * minuteMs), 0.25, 1e-6);
}

void WeatherEffectsTest::aRangeIsDrawnOnceASpell() {
    TestWorld world(rainWith(R"("effects": {"precipitation": {"set": [1, 4]}})"));
    std::set<double> drawn;
    const auto spells = world.spellsOf("rain", earthDayMs, testYearMs);
    for (const Spell& spell : spells) {
        const double amount = world.value("rain", spell.start + hourMs);
        QCOMPARE(world.value("rain", spell.start + 3 * hourMs), amount);
        drawn.insert(amount);
    }
    QCOMPARE(drawn.size(), spells.size());
    QNEAR(*drawn.begin(), 1.2, 0.2);
    QNEAR(*drawn.rbegin(), 3.8, 0.2);
}

void WeatherEffectsTest::intensityVariesAndTheWindGusts() {
    TestWorld world(rainWith(R"("gusts": 0.4,
        "effects": {"precipitation": {"set": 4, "variation": 0.5, "variation_minutes": 10}})"));
    const Spell spell = loneRain(world);
    std::set<double> rain;
    std::set<double> wind;
    for (GameTime time = spell.start + hourMs / 2; time < spell.end - hourMs / 2;
         time += minuteMs) {
        rain.insert(world.value("rain", time));
        wind.insert(world.value("wind_speed", time));
    }
    QNEAR(*rain.begin(), 2.5, 0.5);
    QNEAR(*rain.rbegin(), 5.5, 0.5);
    QNEAR(*wind.begin(), 6.5, 0.5);
    QNEAR(*wind.rbegin(), 13.5, 0.5);
    QCOMPARE(world.value("wind_speed", spell.start - hourMs), 10.0);
}

void WeatherEffectsTest::theCloudDoesNotDipAtAHandover() {
    TestWorld world(R"("weathers": [
        {"id": "rain", "layer": "wet", "fade_minutes": 20, "effects": {"cloud_cover": {"at_least": 0.9}}},
        {"id": "drizzle", "layer": "wet", "fade_minutes": 90, "effects": {"cloud_cover": {"at_least": 0.8}}}],
        "regions": [{"id": "world", "chances": {"rain": 0.5, "drizzle": 0.5}}])");
    for (GameTime time = 0; time < 60 * earthDayMs; time += minuteMs) {
        QVERIFY(world.value("cloud_cover", time) > 0.8 - 1e-9);
    }
}

void WeatherEffectsTest::aFrontCrossesTheMap() {
    TestWorld world(
        rainWith(R"("fade_minutes": 10)",
                 R"(, "nature": {"front_from": 270, "front_minutes": 40, "front_width": 4000})"));
    const Spell spell = loneRain(world);
    QNEAR(world.strength("rain", spell.start - 20 * minuteMs, {-2000, 0, 0}), 0.5, 1e-4);
    QNEAR(world.strength("rain", spell.start + 10 * minuteMs, {1000, 0, 500}), 0.5, 1e-4);
    QCOMPARE(world.strength("rain", spell.start, {1000, 0, 0}), 0.0);
}

void WeatherEffectsTest::neighboursShareWeatherUnlessTheyDrawApart() {
    TestWorld world(R"("weathers": [{"id": "rain"}], "regions": [
        {"id": "a", "chances": {"rain": 0.2}},
        {"id": "wet", "blend_distance": 100, "shape": {"sphere": {"center": [500, 0, 0]}},
         "chances": {"rain": 0.6}},
        {"id": "overseas", "draws": "east", "shape": {"sphere": {"center": [5000, 0, 0]}}}])");
    double agreeing = 0;
    constexpr int count = 20000;
    for (GameTime time = 0; time < count * 5 * hourMs; time += 5 * hourMs) {
        const double here = world.strength("rain", time);
        const double wet = world.strength("rain", time, {500, 0, 0});
        QVERIFY(wet >= here);
        QNEAR(world.strength("rain", time, {350, 0, 0}), (here + wet) / 2, 1e-9);
        agreeing += here * world.strength("rain", time, {5000, 0, 0});
    }
    QNEAR(agreeing / count, 0.2 * 0.2, 0.006);
}

void WeatherEffectsTest::aRenamedWeatherKeepsItsDraws() {
    const auto spells = [](const std::string& id, const std::string& more) {
        return TestWorld(R"("weathers": [{"id": ")" + id + '"' + more +
                         R"(}], "regions": [{"id": "w", "chances": {")" + id + R"(": 0.2}}])")
            .forecast({}, 0, testYearMs);
    };
    QVERIFY(spells("rain", "") == spells("shower", R"(, "draws": "rain")"));
    QVERIFY(spells("rain", "") != spells("shower", ""));
}

void WeatherEffectsTest::theNextSpellIsTheForecastsNext() {
    TestWorld world(templatePack("sample"));
    const GameTime from = world.at("2026-06-01");
    const auto spells = world.spellsOf("rain", from, from + 90 * earthDayMs, {600, 0, 0});
    QVERIFY(spells.size() > 3);
    QVERIFY(world.nextSpell({600, 0, 0}, spells[1].weather, spells[1].start + 1,
                            from + testYearMs) == spells[2]);
    QVERIFY(
        !world.nextSpell({}, *world.pack().findWeather("blizzard"), from, from + 60 * earthDayMs));
}

void WeatherEffectsTest::strikesFallAtTheAuthoredRate() {
    TestWorld world(R"("regions": [{"id": "w", "climate": {"thunder_rate": 6}}])");
    std::vector<Strike> strikes;
    // At the usual pace of 60, a game hour is a real minute.
    world.strikes({}, 0, 1000 * hourMs, strikes);
    QNEAR(static_cast<double>(strikes.size()), 6000, 250);
    QVERIFY(std::ranges::is_sorted(strikes, {}, &Strike::time));
    QNEAR(static_cast<double>(std::ranges::count(strikes, true, &Strike::toGround)), 1950, 150);
    for (const Strike& strike : strikes) {
        QNEAR(strike.thunderDelaySeconds, std::sqrt(dot(strike.position, strike.position)) / 340.3,
              0.01);
    }

    std::vector<Strike> nearby;
    world.strikes({40, 0, 0}, 0, 1000 * hourMs, nearby);
    QCOMPARE(nearby.size(), strikes.size());
    int elsewhere = 0;
    for (std::size_t index = 0; index < nearby.size(); ++index) {
        elsewhere += nearby[index].position == strikes[index].position ? 0 : 1;
    }
    QVERIFY(elsewhere < 60);
}

void WeatherEffectsTest::cloudsDriftWithTheWindAndNeverJump() {
    TestWorld world(
        R"("regions": [{"id": "w", "climate": {"wind_speed": 5, "wind_direction": 270}}],
        "timelines": [{"id": "t", "start": "1970-01-05T04:00",
                       "clips": [{"length": 1e8, "effects": {"wind_speed": {"set": 10}}}]}])");
    // Each step is one real second, and the span holds several epochs.
    Vec2 before = world.windDrift(0);
    for (GameTime time = minuteMs; time < 200 * earthDayMs; time += minuteMs) {
        const Vec2 now = world.windDrift(time);
        const double east = std::remainder(now.x - before.x, driftPeriodMetres);
        const bool changing = std::abs(time - 100 * hourMs) < 2 * hourMs;
        QNEAR(east, changing ? 7.5 : time < 100 * hourMs ? 5 : 10, changing ? 2.85 : 0.34);
        QNEAR(std::remainder(now.z - before.z, driftPeriodMetres), 0, 1e-6);
        before = now;
    }
}

ALMANAC_TEST(WeatherEffectsTest)
#include "weather_effects_test.moc"
