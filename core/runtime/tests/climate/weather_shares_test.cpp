#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::testing;

class WeatherSharesTest : public QObject {
    Q_OBJECT

private slots:
    void constantSharesAreMet();
    void sharesAreMetMonthByMonth();
    void sharesAreMetHourByHour();
    void sampledStrengthsHaveTheSameMean();
    void zeroIsNeverAndOneIsAlways();
    void raisingAChanceOnlyAddsSpells();
    void thunderComesOnlyDuringRain();
    void aBlizzardNeedsFrost();
    void spellsAreAsLongAsAuthored();
    void stretchesLengthenDroughts();
    void aShortDayWorksAsEarthDoes();
};

namespace {

constexpr GameTime centuryMs = 100 * testYearMs;

/// The share of the time that a weather is on, in the cells of time that `cellOf` sorts into bins.
template <class BinOf>
std::vector<double> sharesByBin(const std::vector<Spell>& spells, GameTime span, GameTime cellMs,
                                std::size_t bins, BinOf binOf) {
    std::vector<double> on(bins);
    std::vector<double> all(bins);
    for (GameTime time = 0; time < span; time += cellMs) {
        all[binOf(time)] += static_cast<double>(cellMs);
    }
    for (const Spell& spell : spells) {
        for (GameTime time = spell.start / cellMs * cellMs; time < spell.end; time += cellMs) {
            on[binOf(time)] += static_cast<double>(std::min(spell.end, time + cellMs) -
                                                   std::max(spell.start, time));
        }
    }
    std::ranges::transform(on, all, on.begin(), std::divides());
    return on;
}

double shareOf(const std::vector<Spell>& spells, GameTime span) {
    return sharesByBin(spells, span, span, 1, [](GameTime) { return 0U; }).front();
}

bool covers(const std::vector<Spell>& spells, const Spell& part) {
    return std::ranges::any_of(spells, [&](const Spell& spell) {
        return spell.start <= part.start && part.end <= spell.end;
    });
}

std::string threeLayers(const std::string& chances, const std::string& more = "") {
    return R"("weathers": [{"id": "rain", "layer": "wet", "hours": [2, 8]},
        {"id": "drizzle", "layer": "wet", "hours": [4, 12]},
        {"id": "mist", "layer": "haze", "hours": [1, 3]},
        {"id": "thunder", "hours": [0.5, 2], "during": ["rain"]}],
        "regions": [{"id": "world", )" +
           more + R"( "chances": {)" + chances + "}}]";
}

} // namespace

void WeatherSharesTest::constantSharesAreMet() {
    for (const char* stretches : {"", R"("stretches": {"wet": 0.4},)"}) {
        TestWorld world(threeLayers(R"("rain": 0.3, "drizzle": 0.25, "mist": 0.05, "thunder": 0.3)",
                                    stretches));
        QNEAR(shareOf(world.spellsOf("rain", 0, centuryMs), centuryMs), 0.3, 0.01);
        QNEAR(shareOf(world.spellsOf("drizzle", 0, centuryMs), centuryMs), 0.25, 0.01);
        QNEAR(shareOf(world.spellsOf("mist", 0, centuryMs), centuryMs), 0.05, 0.003);
        QNEAR(shareOf(world.spellsOf("thunder", 0, centuryMs), centuryMs), 0.09, 0.003);
    }
}

void WeatherSharesTest::sharesAreMetMonthByMonth() {
    TestWorld world(
        threeLayers(R"("rain": {"year": [["01-01", 0.05, "step"], ["04-01", 0.4, "step"],
        ["10-01", 0, "step"]]}, "drizzle": 0.1)"));
    const auto monthOf = [&](GameTime time) {
        return static_cast<std::size_t>(world.pack().calendar().date(time / earthDayMs).month - 1);
    };
    const auto rain =
        sharesByBin(world.spellsOf("rain", 0, centuryMs), centuryMs, earthDayMs, 12, monthOf);
    const auto drizzle =
        sharesByBin(world.spellsOf("drizzle", 0, centuryMs), centuryMs, earthDayMs, 12, monthOf);
    for (std::size_t month = 0; month < 12; ++month) {
        const double authored = month < 3 ? 0.05 : month < 9 ? 0.4 : 0;
        // A month has 14,600 slots of rain in a century.
        QNEAR(rain[month], authored, 3 * std::sqrt(authored * (1 - authored) / 14000));
        QNEAR(drizzle[month], 0.1, 0.01);
    }
}

void WeatherSharesTest::sharesAreMetHourByHour() {
    TestWorld world(threeLayers(R"("drizzle": {"year": 0.6, "day": [["05:00", 1, "step"],
        ["07:00", 0, "step"], ["15:00", 0.25, "step"], ["20:00", 0, "step"]]}, "rain": 0.2)"));
    const auto shares =
        sharesByBin(world.spellsOf("drizzle", 0, centuryMs), centuryMs, hourMs, 24,
                    [](GameTime time) { return static_cast<std::size_t>(time / hourMs % 24); });
    for (std::size_t hour = 0; hour < 24; ++hour) {
        const double authored = hour >= 5 && hour < 7 ? 0.6 : hour >= 15 && hour < 20 ? 0.15 : 0;
        QNEAR(shares[hour], authored, authored > 0 ? 0.01 : 0);
    }
}

void WeatherSharesTest::sampledStrengthsHaveTheSameMean() {
    TestWorld world(threeLayers(R"("rain": 0.3, "drizzle": 0.5)"));
    double rain = 0;
    int count = 0;
    for (GameTime time = 0; time < 30 * testYearMs; time += 97 * minuteMs, ++count) {
        const std::vector<double>& strengths = world.sample({time, {}, 0, false}).weathers;
        QVERIFY(strengths[0] + strengths[1] <= 1 + 1e-12);
        rain += strengths[0];
    }
    QNEAR(rain / count, 0.3, 0.01);
}

void WeatherSharesTest::zeroIsNeverAndOneIsAlways() {
    TestWorld world(threeLayers(R"("rain": 0, "drizzle": 1, "mist": 1, "thunder": 1)",
                                R"("stretches": {"wet": 0.5},)"));
    for (GameTime time = -testYearMs; time < testYearMs; time += 53 * minuteMs) {
        QCOMPARE(world.sample({time, {}, 0, false}).weathers, (std::vector<double>{0, 1, 1, 0}));
    }
    TestWorld full(threeLayers(R"("rain": 0.7, "drizzle": 0.3)"));
    QNEAR(shareOf(full.forecast({}, 0, testYearMs), testYearMs), 1, 1e-12);
}

void WeatherSharesTest::raisingAChanceOnlyAddsSpells() {
    for (const char* stretches : {"", R"("stretches": {"wet": 0.3},)"}) {
        for (const std::string raised : {"rain", "drizzle"}) {
            const std::string other = raised == "rain" ? "drizzle" : "rain";
            const auto with = [&](const char* chance) {
                const QString chances(R"("%1": %2, "%3": 0.15, "mist": 0.2)");
                return threeLayers(chances.arg(raised.c_str(), chance, other.c_str()).toStdString(),
                                   stretches);
            };
            TestWorld before(with("0.1"));
            TestWorld after(with("0.4"));
            const auto more = after.spellsOf(raised, 0, testYearMs);
            for (const Spell& spell : before.spellsOf(raised, 0, testYearMs)) {
                QVERIFY(covers(more, spell));
            }
            QVERIFY(shareOf(more, testYearMs) > 0.25);
            QVERIFY(before.spellsOf("mist", 0, testYearMs) ==
                    after.spellsOf("mist", 0, testYearMs));
        }
    }
}

void WeatherSharesTest::thunderComesOnlyDuringRain() {
    TestWorld world(threeLayers(R"("rain": 0.2, "thunder": 0.5)"));
    const auto rain = world.spellsOf("rain", 0, testYearMs);
    const auto thunder = world.spellsOf("thunder", 0, testYearMs);
    QVERIFY(thunder.size() > 100);
    for (const Spell& spell : thunder) {
        QVERIFY(covers(rain, spell));
    }
}

void WeatherSharesTest::aBlizzardNeedsFrost() {
    TestWorld world(
        R"("weathers": [{"id": "blizzard", "max_temperature": 0}], "regions": [{"id": "w",
        "climate": {"temperature": {"year": [["01-15", -9], ["07-15", 22]],
                                    "day": [["sunrise", -4], ["15:00", 4]]}},
        "chances": {"blizzard": 0.5}}])");
    const auto spells = world.spellsOf("blizzard", 0, 3 * testYearMs);
    QVERIFY(spells.size() > 100);
    for (const Spell& spell : spells) {
        QVERIFY(world.value("temperature", spell.start) < 0.3);
        QVERIFY(world.value("temperature", spell.end) < 0.3);
    }
}

void WeatherSharesTest::spellsAreAsLongAsAuthored() {
    TestWorld world(threeLayers(R"("rain": 0.02)"));
    const auto spells = world.spellsOf("rain", 0, 20 * testYearMs);
    const auto joined = std::ranges::count_if(
        spells, [](const Spell& spell) { return spell.end - spell.start > 8 * hourMs; });
    QVERIFY(joined * 30 < std::ssize(spells));
    for (const Spell& spell : std::span(spells).subspan(1, spells.size() - 2)) {
        QVERIFY(spell.end - spell.start >= 2 * hourMs);
    }
}

void WeatherSharesTest::stretchesLengthenDroughts() {
    const auto weekLongDroughts = [](const char* stretches) {
        const auto spells = TestWorld(threeLayers(R"("rain": 0.15)", stretches))
                                .spellsOf("rain", 0, 20 * testYearMs);
        int count = 0;
        for (std::size_t spell = 1; spell < spells.size(); ++spell) {
            count += spells[spell].start - spells[spell - 1].end > 7 * earthDayMs ? 1 : 0;
        }
        return count;
    };
    QVERIFY(weekLongDroughts(R"("stretches": {"wet": 0.5},)") > 4 * weekLongDroughts(""));
}

void WeatherSharesTest::aShortDayWorksAsEarthDoes() {
    TestWorld world(R"("planet": {"day_hours": 0.4, "months": [{"name": "A", "days": 14},
        {"name": "B", "days": 14}]}, "weathers": [{"id": "fog", "hours": [0.02, 0.06],
        "fade_minutes": 0.5}], "regions": [{"id": "w", "chances": {"fog": {
          "year": [["01-01", 0.6, "step"], ["02-01", 0.2, "step"]],
          "day": [["00:00", 1, "step"], ["00:12", 0, "step"]]}}}])");
    const GameTime half = 12 * minuteMs;
    const GameTime span = half * 2 * 28 * 1000;
    const auto shares =
        sharesByBin(world.spellsOf("fog", 0, span), span, half, 4, [=](GameTime time) {
            return static_cast<std::size_t>(time / (28 * half) % 2 * 2 + time / half % 2);
        });
    QNEAR(shares[0], 0.6, 0.01);
    QNEAR(shares[2], 0.2, 0.01);
    QCOMPARE(shares[1] + shares[3], 0.0);
}

ALMANAC_TEST(WeatherSharesTest)
#include "weather_shares_test.moc"
