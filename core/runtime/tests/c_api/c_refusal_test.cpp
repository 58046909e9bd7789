#include "runtime/tests/c_api/allocations.h"
#include "runtime/tests/c_api/game.h"

using namespace almanac;
using namespace almanac::games;

/// Expects a status, a place, a cause and a remedy; and the same status with no error to fill.
#define REFUSES(expectedStatus, expectedPlace, function, ...)                                      \
    do {                                                                                           \
        alm_error error{};                                                                         \
        QCOMPARE(function(__VA_ARGS__, &error), expectedStatus);                                   \
        QCOMPARE(function(__VA_ARGS__, nullptr), error.status);                                    \
        QCOMPARE(error.place, QString(expectedPlace));                                             \
        QVERIFY(error.cause[0] != '\0' && error.remedy[0] != '\0');                                \
    } while (false)

#define REFUSES_ARGUMENT(...) REFUSES(ALM_ERROR_ARGUMENT, __VA_ARGS__)

class CRefusalTest : public QObject {
    Q_OBJECT

    static constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

    /// Calls a function with `first`, and with zero or null for every other argument.
    template <class First, class... Rest>
    static alm_status withZeros(alm_status (*function)(First, Rest...),
                                std::type_identity_t<First> first) {
        return function(first, Rest{}...);
    }

    Game m_game;
    alm_coordinator* m_world = m_game.world;
    Bytes m_untouched = m_game.save();

private slots:
    void cleanup() { QVERIFY2(m_game.save() == m_untouched, "A refused call changed the world."); }

    void everyFunctionSurvivesNull() {
        const auto refuseNullResults = [](auto* object, auto... functions) {
            return ((withZeros(functions, nullptr) == ALM_ERROR_ARGUMENT &&
                     withZeros(functions, object) != ALM_OK) &&
                    ...);
        };
        const auto refuseNullWorld = [](auto... functions) {
            return ((withZeros(functions, nullptr) == ALM_ERROR_ARGUMENT) && ...);
        };
        QVERIFY(refuseNullResults(m_game.pack, alm_get_pack_info, alm_get_value_info,
                                  alm_get_weather_info, alm_get_timeline_info,
                                  alm_create_coordinator, alm_parse_duration, alm_get_month,
                                  alm_get_water_body_info, alm_get_water_line));
        QVERIFY(refuseNullResults(
            m_world, alm_get_observer, alm_get_observed, alm_get_outdoors, alm_sample,
            alm_sample_batch, alm_get_wind_drift, alm_explain, alm_get_event, alm_forecast,
            alm_natural_spells, alm_next_spell, alm_get_strikes, alm_get_storms, alm_push_override,
            alm_release_override, alm_move_override, alm_get_overrides, alm_get_region,
            alm_add_region, alm_remove_region, alm_get_region_weight, alm_get_site, alm_get_place,
            alm_date_from_time, alm_time_from_date, alm_parse_time, alm_format_time, alm_get_season,
            alm_get_sun_day, alm_get_sun_crossings, alm_get_moon, alm_get_stars, alm_sample_water,
            alm_get_sea_state, alm_get_waves, alm_save, alm_load, alm_add_observer,
            alm_remove_observer, alm_observer_move, alm_observer_teleport,
            alm_observer_get_position, alm_observer_get_observed, alm_observer_get_outdoors,
            alm_observer_get_events, alm_observer_set_flashes_enabled, alm_set_override_amount,
            alm_set_override_color, alm_set_override_weight, alm_create_sampler, alm_get_changes,
            alm_apply_changes));
        QVERIFY(refuseNullWorld(
            alm_get_version, alm_load_pack, alm_advance, alm_advance_ns, alm_skip, alm_set_time,
            alm_set_time_of_day, alm_set_rate, alm_hold_time_of_day, alm_release_time_of_day,
            alm_move_observer, alm_teleport_observer, alm_prefetch, alm_set_flashes_enabled,
            alm_play_timeline, alm_release_owner, alm_set_region_enabled, alm_set_site,
            alm_forget_past, alm_move_region, alm_leave_server, alm_sampler_sample,
            alm_sampler_sample_batch, alm_sampler_sample_water, alm_sampler_forecast));
        QVERIFY(alm_get_revision(nullptr) == 0 && alm_get_server_revision(nullptr) == 0);
        QVERIFY(std::isnan(alm_observer_get_flash(m_world, 0)) &&
                alm_observer_get_dropped_event_count(nullptr, 1) == 0);
        alm_destroy_sampler(nullptr);
        QVERIFY(alm_find_value(nullptr, "fog") == ALM_NONE &&
                alm_find_value(m_game.pack, nullptr) == ALM_NONE);
        QVERIFY(alm_find_weather(m_game.pack, nullptr) == ALM_NONE &&
                alm_find_timeline(nullptr, "") == ALM_NONE);
        QVERIFY(alm_find_region(m_world, nullptr) == ALM_NONE &&
                alm_find_region(nullptr, "") == ALM_NONE);
        QVERIFY(alm_get_time(nullptr) == ALM_NO_TIME && alm_get_real_ns(nullptr) == ALM_NO_TIME);
        QVERIFY(alm_get_event_count(nullptr) == 0 && alm_get_dropped_event_count(nullptr) == 0);
        QVERIFY(std::isnan(alm_get_rate(nullptr)) && std::isnan(alm_get_flash(nullptr)));
        QVERIFY(std::isnan(alm_event_flash(nullptr, 0)) &&
                std::isnan(alm_climate_weather(nullptr, 0)));
        QVERIFY(std::isnan(m_game.observed("no_such_value")) && !alm_get_load_warning(nullptr, 0));
        alm_query_defaults(nullptr, sizeof(alm_query));
        alm_destroy_coordinator(nullptr);
        alm_destroy_pack(nullptr);
    }

    void damagedData() {
        alm_pack* pack = nullptr;
        alm_time time = 0;
        REFUSES(ALM_ERROR_DATA, "header", alm_load_pack, m_game.bytes.data(),
                m_game.bytes.size() - 1, &pack);
        REFUSES(ALM_ERROR_DATA, "text", alm_parse_time, m_world, nullptr, "3/4/2026", &time);
        QCOMPARE(alm_load(m_world, m_untouched.data(), m_untouched.size() - 1, nullptr, nullptr),
                 ALM_ERROR_DATA);
        QVERIFY(!pack && time == 0);
    }

    void numbersOutOfRange() {
        for (const double bad : {noNumber, HUGE_VAL, -1e300}) {
            REFUSES_ARGUMENT("real_seconds", alm_advance, m_world, bad);
            REFUSES_ARGUMENT("rate", alm_set_rate, m_world, bad);
            REFUSES_ARGUMENT("fade_seconds", alm_release_time_of_day, m_world, bad);
            REFUSES_ARGUMENT("position", alm_move_observer, m_world, {0, bad, 0}, 0);
            REFUSES_ARGUMENT("shelter", alm_teleport_observer, m_world, {}, bad);
            alm_place place = defaults(alm_place_defaults);
            place.longitude = bad;
            REFUSES_ARGUMENT("place.longitude", alm_set_site, m_world, &place);
        }
        int count = 0;
        REFUSES_ARGUMENT("real_ns", alm_advance_ns, m_world, INT64_MAX);
        REFUSES_ARGUMENT("game_ms", alm_skip, m_world, INT64_MIN);
        REFUSES_ARGUMENT("time", alm_set_time, m_world, ALM_NO_TIME);
        REFUSES_ARGUMENT("time", alm_set_time, m_world, ALM_MAX_TIME + 1);
        REFUSES_ARGUMENT("ms_of_day", alm_set_time_of_day, m_world, earthDayMs);
        REFUSES_ARGUMENT("to", alm_forecast, m_world, {}, ALM_NOW, 0, nullptr, 0, &count);
        REFUSES_ARGUMENT("to", alm_get_strikes, m_world, {}, ALM_NOW, ALM_MAX_TIME, nullptr, 0,
                         &count);
        alm_time time = 0;
        const alm_date date{.size = sizeof date, .year = 2026, .month = 2, .day = 29};
        REFUSES_ARGUMENT("date.day", alm_time_from_date, m_world, nullptr, &date, &time);
    }

    void structsAndBuffersOfTheWrongSize() {
        alm_climate climate{};
        REFUSES_ARGUMENT("climate", alm_get_observed, m_world, &climate);
        alm_storm storm{};
        int count = 0;
        REFUSES_ARGUMENT("list[0]", alm_get_storms, m_world, ALM_NOW, &storm, 1, &count);
        std::array<char, 25> text{};
        std::size_t size = 0;
        REFUSES(ALM_ERROR_FULL, "capacity", alm_format_time, m_world, nullptr, 0, text.data(),
                text.size());
        REFUSES(ALM_ERROR_FULL, "capacity", alm_save, m_world, text.data(), 4, &size);
        QCOMPARE(size, m_untouched.size());

        const std::array<alm_vec3, 2> points{{{0, 0, 0}, {noNumber, 0, 0}}};
        std::int32_t value = 0;
        const alm_batch batch{sizeof batch, 2, 1, 0, ALM_NOW, points.data(), nullptr, &value};
        std::array<double, 2> rows{};
        REFUSES(ALM_ERROR_FULL, "capacity", alm_sample_batch, m_world, &batch, rows.data(), 1);
        REFUSES_ARGUMENT("batch, point 1", alm_sample_batch, m_world, &batch, rows.data(), 2);
        value = 5000;
        REFUSES_ARGUMENT("batch.values", alm_sample_batch, m_world, &batch, rows.data(), 2);
    }

    void overridesThatMakeNoSense() {
        for (const char* name : {"fgo", "sun_elevation", "fog_color.g", "tree_sway"}) {
            const alm_override what = m_game.setting(name, 1);
            REFUSES_ARGUMENT("what.target", alm_push_override, m_world, &what, nullptr);
        }
        alm_override what = m_game.setting("humidity", 95);
        REFUSES_ARGUMENT("what.amount", alm_push_override, m_world, &what, nullptr);
        what = m_game.setting("humidity", 1);
        what.has_sphere = true;
        what.radius = -1;
        REFUSES_ARGUMENT("what.radius", alm_push_override, m_world, &what, nullptr);
        what.op = 5;
        REFUSES_ARGUMENT("what.op", alm_push_override, m_world, &what, nullptr);
        what.kind = -1;
        REFUSES_ARGUMENT("what.kind", alm_push_override, m_world, &what, nullptr);
        REFUSES_ARGUMENT("timeline", alm_play_timeline, m_world, 99, nullptr);
        REFUSES(ALM_ERROR_STALE, "handle", alm_move_override, m_world, 12, {});

        const Game full;
        what = full.setting("fog", 1);
        alm_handle handle = 0;
        for (int index = 0; index < ALM_MAX_OVERRIDES; ++index) {
            MUST(alm_push_override, full.world, &what, &handle);
        }
        REFUSES(ALM_ERROR_FULL, "coordinator", alm_push_override, full.world, &what, nullptr);
        REFUSES_ARGUMENT("handle", alm_move_override, full.world, handle, {});
    }

    void changesThatMakeNoSense() {
        const Game game;
        const alm_override fog = game.setting("fog", 3);
        alm_handle handle = 0;
        alm_observer gone = 0;
        MUST(alm_push_override, game.world, &fog, &handle);
        MUST(alm_add_observer, game.world, {}, 0, &gone);
        MUST(alm_remove_observer, game.world, gone);
        REFUSES_ARGUMENT("amount", alm_set_override_amount, game.world, handle, -1);
        REFUSES_ARGUMENT("handle", alm_set_override_color, game.world, handle, 1, 1, 1);
        REFUSES_ARGUMENT("weight", alm_set_override_weight, game.world, handle, noNumber);
        REFUSES(ALM_ERROR_STALE, "handle", alm_set_override_weight, game.world, handle + 1, 1);
        REFUSES(ALM_ERROR_STALE, "observer", alm_observer_move, game.world, gone, {}, 0);
        REFUSES_ARGUMENT("observer", alm_remove_observer, m_world, ALM_FIRST_OBSERVER);
        REFUSES_ARGUMENT("region", alm_move_region, m_world, alm_find_region(m_world, "world"), {},
                         0, 0, 0);
        QCOMPARE(alm_apply_changes(m_world, m_untouched.data(), m_untouched.size(), nullptr),
                 ALM_ERROR_DATA);
    }

    void regionsThatMakeNoSense() {
        alm_region_def def = defaults(alm_region_def_defaults);
        for (const char* name : {"marsh", "", static_cast<const char*>(nullptr)}) {
            def.name = name;
            REFUSES_ARGUMENT("def.name", alm_add_region, m_world, &def, 0, nullptr);
        }
        def.name = "new";
        REFUSES_ARGUMENT("like", alm_add_region, m_world, &def, ALM_NONE, nullptr);
        REFUSES(ALM_ERROR_STALE, "like", alm_add_region, m_world, &def, 500, nullptr);
        def.shape = ALM_SHAPE_SPHERE;
        def.radius = noNumber;
        REFUSES_ARGUMENT("def.radius", alm_add_region, m_world, &def, 0, nullptr);
        def.shape = ALM_SHAPE_BOX;
        def.box_size = {1, -1, 1};
        REFUSES_ARGUMENT("def.box_size", alm_add_region, m_world, &def, 0, nullptr);
        def.shape = ALM_SHAPE_POLYGON;
        def.point_count = 3;
        REFUSES_ARGUMENT("def.points", alm_add_region, m_world, &def, 0, nullptr);
        REFUSES_ARGUMENT("region", alm_remove_region, m_world, 0);
    }

    void runningOutOfMemoryIsAStatus() {
        alm_status status = ALM_ERROR_MEMORY;
        long successes = 0;
        for (; status == ALM_ERROR_MEMORY; successes += 1 + successes / 20) {
            alm_pack* pack = nullptr;
            alm_coordinator* world = nullptr;
            allocations::failAfter(successes);
            status = alm_load_pack(m_game.bytes.data(), m_game.bytes.size(), &pack, nullptr);
            status =
                status != ALM_OK ? status : alm_create_coordinator(pack, nullptr, &world, nullptr);
            status = status != ALM_OK ? status : alm_prefetch(world, {}, ALM_NOW, nullptr);
            allocations::failAfter(-1);
            alm_destroy_coordinator(world);
            alm_destroy_pack(pack);
        }
        QVERIFY(status == ALM_OK && successes > 100);
    }
};

ALMANAC_TEST(CRefusalTest)
#include "c_refusal_test.moc"
