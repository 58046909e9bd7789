#include "runtime/sampler/sampler.h"
#include "runtime/tests/c_api/game.h"

#include <bit>

using namespace almanac;
using namespace almanac::games;

/// What a game can ask, through the C API.
class CQueryTest : public QObject {
    Q_OBJECT

    /// Centimetres, with +Z up, +X north and +Y east.
    static doc::Document inUnreal(doc::Document document) {
        document.space = {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {1000, 2000, 3000}};
        document.water = {}; // Its shapes are in metres.
        return document;
    }

    Game m_game;

private slots:
    void aPackListsWhatItHolds() {
        alm_pack_info info = ALM_STRUCT(alm_pack_info);
        MUST(alm_get_pack_info, m_game.pack, &info);
        QCOMPARE(info.name, project().name.c_str());
        QVERIFY(info.is_earth && info.year_days == 365 && info.start == alm_get_time(m_game.world));
        for (int index = 0; index < info.value_count; ++index) {
            alm_value_info value = ALM_STRUCT(alm_value_info);
            MUST(alm_get_value_info, m_game.pack, index, &value);
            QCOMPARE(alm_find_value(m_game.pack, value.name), index);
            QCOMPARE(value.needs_ground, qstrcmp(value.group, "Ground") == 0);
        }
        QCOMPARE(alm_find_value(m_game.pack, "fog_color") + 2,
                 alm_find_value(m_game.pack, "fog_color.b"));
        for (int index = 0; index < info.weather_count; ++index) {
            alm_weather_info weather = ALM_STRUCT(alm_weather_info);
            MUST(alm_get_weather_info, m_game.pack, index, &weather);
            QCOMPARE(weather.name, project().weathers[index].id.c_str());
        }
        alm_timeline_info boss = ALM_STRUCT(alm_timeline_info);
        MUST(alm_get_timeline_info, m_game.pack, alm_find_timeline(m_game.pack, "boss_storm"),
             &boss);
        QVERIFY(boss.start == ALM_NO_TIME && boss.real_clock && boss.holds &&
                boss.region == ALM_NONE);
        alm_version version = ALM_STRUCT(alm_version);
        MUST(alm_get_version, &version);
        QVERIFY(version.pack_format >= 1 && version.climate_model >= 1);
    }

    void samplesAreTheSamplersInTheEnginesSpace() {
        const Game game(inUnreal(project()));
        Sampler sampler(*doc::buildPack(inUnreal(project())));
        alm_query query = defaults(alm_query_defaults);
        query.time = game.time("2027-02-03T04:05");
        query.position = {1000 + 400, 2000 + 800, 3000 + 25'000};
        query.shelter = 0.25;
        alm_climate climate = ALM_STRUCT(alm_climate);
        MUST(alm_sample, game.world, &query, &climate);
        const Sample& expected = sampler.sample({query.time, {8, 250, -4}, 0.25});
        QVERIFY(
            std::ranges::equal(expected.values, std::span(climate.values, climate.value_count)));
        QVERIFY(std::ranges::equal(expected.weathers,
                                   std::span(climate.weathers, climate.weather_count)));

        std::vector steps(64, ALM_STRUCT(alm_explanation));
        int count = 0;
        MUST(alm_explain, game.world, &query, channel::Temperature, steps.data(), 64, &count);
        QCOMPARE(steps[count - 1].value, expected[channel::Temperature]);
        QVERIFY(std::ranges::count(steps, ALM_SOURCE_HEIGHT, &alm_explanation::source) == 1);
    }

    void theSunRisesInTheEastInAnyAxes() {
        doc::Document equator;
        equator.site.place = {0, 0};
        equator.clock.start = "2026-03-20T06:07Z";
        doc::Document turned = equator;
        turned.site.northOffset = 90;
        for (const auto& [document, east] :
             {std::pair(equator, Vec3{1, 0, 0}), std::pair(inUnreal(equator), Vec3{0, 1, 0}),
              std::pair(turned, Vec3{0, 0, 1})}) {
            const Game game(document);
            for (const alm_override& wind :
                 {game.setting("wind_speed", 5), game.setting("wind_direction", 270)}) {
                MUST(alm_push_override, game.world, &wind, nullptr);
            }
            alm_climate climate = ALM_STRUCT(alm_climate);
            MUST(alm_get_observed, game.world, &climate);
            QNEAR(dot(std::bit_cast<Vec3>(climate.sun_direction), east), 1, 1e-4);
            QNEAR(dot(std::bit_cast<Vec3>(climate.wind_velocity), east), 5, 1e-9);

            alm_vec3 drift{};
            MUST(alm_advance, game.world, 100);
            MUST(alm_get_wind_drift, game.world, ALM_NOW, &drift);
            QNEAR(dot(std::bit_cast<Vec3>(drift), east), 500, 25);
        }
    }

    void aBatchEqualsItsPoints() {
        doc::Document document = project();
        document.responses.push_back({"mud", "wetness", {{0, 0.0}, {1, 2.0}}});
        const Game game(document);
        alm_spell rain = ALM_STRUCT(alm_spell);
        const int weather = alm_find_weather(game.pack, "rain");
        MUST(alm_next_spell, game.world, {}, weather, ALM_NOW, game.time("2027-05-01"), &rain);
        const std::vector<alm_vec3> points{
            {0, 0, 0}, {720, 0, 0}, {-420, 20, -380}, {0, 900, -1500}};
        for (const char* name : {"temperature", "mud"}) {
            const std::int32_t value = alm_find_value(game.pack, name);
            alm_batch batch = defaults(alm_batch_defaults);
            batch = {batch.size,    4,       1,      1,       (rain.start + rain.end) / 2,
                     points.data(), nullptr, &value, &weather};
            std::array<double, 8> rows{};
            MUST(alm_sample_batch, game.world, &batch, rows.data(), rows.size());
            QVERIFY(rows[0] > 0 && rows[1] > 0.5);
            for (std::size_t point = 0; point < points.size(); ++point) {
                QVERIFY(rows[2 * point] == game.at(points[point], name, batch.time));
            }
        }
    }

    void forecastsListSpellsAndStorms() {
        const alm_time from = m_game.time("2026-09-19");
        const alm_time to = m_game.time("2026-09-21");
        const int hurricane = alm_find_weather(m_game.pack, "hurricane");
        int count = 0;
        MUST(alm_forecast, m_game.world, {}, from, to, nullptr, 0, &count);
        std::vector spells(count, ALM_STRUCT(alm_spell));
        MUST(alm_forecast, m_game.world, {}, from, to, spells.data(), count, &count);
        QVERIFY(std::ranges::count(spells, hurricane, &alm_spell::weather) > 0);
        spells.assign(200, ALM_STRUCT(alm_spell));
        MUST(alm_natural_spells, m_game.world, {}, from, to, spells.data(), 200, &count);
        spells.resize(count);
        QVERIFY(count > 0 && std::ranges::count(spells, hurricane, &alm_spell::weather) == 0);
        MUST(alm_next_spell, m_game.world, {}, hurricane, from, from + 1, spells.data());
        QVERIFY(spells[0].weather == ALM_NONE && spells[0].start == ALM_NO_TIME);

        alm_storm storm = ALM_STRUCT(alm_storm);
        MUST(alm_get_storms, m_game.world, m_game.time("2026-09-19T16:00"), &storm, 1, &count);
        QVERIFY(count == 1 && storm.weather == hurricane && storm.radius > storm.eye_radius);
        QVERIFY(storm.velocity.x > 0 && storm.velocity.z < 0);
    }

    void datesGoThereAndBack() {
        const alm_time time = m_game.time("2026-07-04 15:30:20.5");
        alm_date date = ALM_STRUCT(alm_date);
        MUST(alm_date_from_time, m_game.world, nullptr, time, &date);
        QVERIFY(date.year == 2026 && date.day == 4 && date.hour == 15 && date.millisecond == 500);
        QVERIFY(date.weekday == 6 && date.day_of_year == 184 && date.daylight_saving);
        QCOMPARE(QString("%1 %2").arg(date.month_name, date.season_name), "July Summer");
        alm_time back = 0;
        MUST(alm_time_from_date, m_game.world, nullptr, &date, &back);
        QCOMPARE(back, time);

        alm_place south = defaults(alm_place_defaults);
        south.latitude = -30;
        south.utc_offset_hours = 5.75;
        std::array<char, ALM_TIME_TEXT_SIZE> text{};
        MUST(alm_format_time, m_game.world, &south, m_game.time("2026-07-04T00:00Z"), text.data(),
             text.size());
        QCOMPARE(text.data(), "2026-07-04T05:45:00+05:45");
        alm_period period = ALM_STRUCT(alm_period);
        MUST(alm_get_season, m_game.world, &south, 3, &period);
        QVERIFY(qstrcmp(period.name, "Summer") == 0 && period.first_day == 354 &&
                period.days == 89);
        MUST(alm_get_month, m_game.pack, 2, &period);
        QVERIFY(qstrcmp(period.name, "February") == 0 && period.first_day == 31 &&
                period.days == 28);
    }

    void theSunsDayIsInOrder() {
        alm_sun_day day = ALM_STRUCT(alm_sun_day);
        MUST(alm_get_sun_day, m_game.world, nullptr, m_game.time("2026-12-21"), &day);
        QVERIFY(std::ranges::is_sorted(std::array{m_game.time("2026-12-21"), day.astronomical_dawn,
                                                  day.nautical_dawn, day.civil_dawn, day.sunrise,
                                                  day.noon, day.sunset, day.civil_dusk,
                                                  day.nautical_dusk, day.astronomical_dusk}));
        alm_time rise = 0;
        alm_time set = 0;
        MUST(alm_get_sun_crossings, m_game.world, nullptr, 6, day.sunrise, day.noon, &rise, &set);
        QNEAR(m_game.at({}, "sun_elevation", rise), 6, 1e-4);
        QCOMPARE(set, ALM_NO_TIME);

        alm_place arctic = defaults(alm_place_defaults);
        arctic.latitude = 69.65;
        MUST(alm_get_sun_day, m_game.world, &arctic, day.noon, &day);
        QVERIFY(day.state == ALM_DAY_POLAR_NIGHT && day.sunrise == ALM_NO_TIME &&
                day.civil_dawn != ALM_NO_TIME);
    }

    void moonsAndStarsFollowAHeldSun() {
        const Game game(project("alien"));
        std::int64_t quarterDay = 0;
        MUST(alm_parse_duration, game.pack, "0.25d", &quarterDay);
        QCOMPARE(quarterDay, 6 * minuteMs);
        alm_moon before = ALM_STRUCT(alm_moon);
        alm_moon after = before;
        alm_stars stars = ALM_STRUCT(alm_stars);
        MUST(alm_get_moon, game.world, nullptr, ALM_NOW, 0, &before);
        QCOMPARE(before.elevation, game.observed("moon_elevation"));
        MUST(alm_get_moon, game.world, nullptr, ALM_NOW, 1, &before);
        MUST(alm_get_stars, game.world, nullptr, ALM_NOW, &stars);
        const double angle = stars.angle;
        QVERIFY(stars.pole.y > 0 && stars.pole.z < 0);

        MUST(alm_hold_time_of_day, game.world);
        MUST(alm_skip, game.world, quarterDay);
        MUST(alm_get_moon, game.world, nullptr, ALM_NOW, 1, &after);
        MUST(alm_get_stars, game.world, nullptr, ALM_NOW, &stars);
        QNEAR(after.azimuth, before.azimuth, 1e-9);
        QNEAR(stars.angle, angle, 1e-9);
        MUST(alm_release_time_of_day, game.world, 0);
        MUST(alm_get_moon, game.world, nullptr, ALM_NOW, 1, &after);
        QVERIFY(std::abs(after.phase - before.phase) > 0.05);
    }
};

ALMANAC_TEST(CQueryTest)
#include "c_query_test.moc"
