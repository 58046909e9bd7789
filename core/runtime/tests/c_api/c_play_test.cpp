#include "runtime/tests/c_api/game.h"

using namespace almanac;
using namespace almanac::games;

/// What a game can do, through the C API.
class CPlayTest : public QObject {
    Q_OBJECT

    static alm_region_def ball(const char* name, alm_vec3 center) {
        alm_region_def def = defaults(alm_region_def_defaults);
        def.name = name;
        def.shape = ALM_SHAPE_SPHERE;
        def.center = center;
        def.radius = 50;
        def.blend_distance = 20;
        def.priority = 100;
        return def;
    }

private slots:
    void theClocksMove() {
        const Game game;
        MUST(alm_set_time, game.world, game.time("2026-01-25T10:00"));
        MUST(alm_set_time_of_day, game.world, 22 * hourMs);
        QCOMPARE(alm_get_time(game.world), game.time("2026-01-25T22:00"));
        MUST(alm_set_rate, game.world, -0.5);
        MUST(alm_advance, game.world, 100);
        MUST(alm_advance_ns, game.world, 20'000'000'000);
        QCOMPARE(alm_get_time(game.world), game.time("2026-01-25T21:59"));
        QVERIFY(alm_get_rate(game.world) == -0.5 && alm_get_real_ns(game.world) == 120'000'000'000);

        MUST(alm_skip, game.world, 12 * hourMs);
        alm_sun_day day = ALM_STRUCT(alm_sun_day);
        MUST(alm_get_sun_day, game.world, nullptr, ALM_NOW, &day);
        QCOMPARE(game.events(ALM_EVENT_SUNRISE).at(0).time, day.sunrise);
        QCOMPARE(alm_get_dropped_event_count(game.world), 0);
    }

    void aSeasonsEventAgreesWithTheDate() {
        const Game game;
        MUST(alm_set_time, game.world, game.time("2026-06-19"));
        MUST(alm_skip, game.world, 4 * earthDayMs);
        const alm_event summer = game.events(ALM_EVENT_SEASON).at(0);
        alm_date date = ALM_STRUCT(alm_date);
        MUST(alm_date_from_time, game.world, nullptr, summer.time, &date);
        QCOMPARE(date.season, summer.index);
        MUST(alm_date_from_time, game.world, nullptr, summer.time - 1, &date);
        QCOMPARE(date.season, summer.index - 1);
    }

    void anOverrideFadesInMovesAndEnds() {
        doc::Document centimetres;
        centimetres.space.metresPerUnit = 0.01;
        const Game game(centimetres);
        alm_override fog = game.setting("fog", 40);
        fog.fade_in_seconds = fog.fade_out_seconds = 10;
        fog.has_sphere = true;
        fog.radius = 500;
        fog.owner = 7;
        alm_handle handle = 0;
        MUST(alm_push_override, game.world, &fog, &handle);
        MUST(alm_advance, game.world, 5);
        QNEAR(game.at({499, 0, 0}, "fog"), 20, 1e-6);
        QCOMPARE(game.at({501, 0, 0}, "fog"), 0);
        MUST(alm_move_override, game.world, handle, {1000, 0, 0});
        QNEAR(game.at({501, 0, 0}, "fog"), 20, 1e-6);

        MUST(alm_release_owner, game.world, 7);
        alm_live_override live = ALM_STRUCT(alm_live_override);
        int count = 0;
        MUST(alm_get_overrides, game.world, &live, 1, &count);
        QVERIFY(count == 1 && live.handle == handle && live.released_real_ns == 5'000'000'000);
        QVERIFY(live.what.radius == 500 && live.what.center.x == 1000 &&
                live.what.fade_in_seconds == 10);
        MUST(alm_advance, game.world, 10);
        QCOMPARE(game.at({1000, 0, 0}, "fog"), 0);
        QCOMPARE(alm_release_override(game.world, handle, nullptr), ALM_ERROR_STALE);
    }

    void aMissionStartsInRainUnderARoof() {
        const Game game;
        alm_override rain = defaults(alm_override_defaults);
        rain.kind = ALM_OVERRIDE_FORCE;
        rain.target = alm_find_weather(game.pack, "downpour");
        rain.already_ms = 4 * hourMs;
        MUST(alm_push_override, game.world, &rain, nullptr);
        MUST(alm_teleport_observer, game.world, {5, 0, 5}, 1);
        alm_climate indoors = ALM_STRUCT(alm_climate);
        alm_climate outdoors = indoors;
        MUST(alm_get_observed, game.world, &indoors);
        MUST(alm_get_outdoors, game.world, &outdoors);
        QCOMPARE(alm_climate_value(&indoors, channel::Rain), 0);
        QVERIFY(alm_climate_value(&outdoors, channel::Rain) > 1 &&
                alm_climate_value(&outdoors, channel::Puddles) > 0.9);
        QCOMPARE(alm_climate_weather(&outdoors, rain.target), 1);
    }

    void aTimelineBringsLightningUntilReleased() {
        const Game game;
        alm_handle boss = 0;
        MUST(alm_play_timeline, game.world, alm_find_timeline(game.pack, "boss_storm"), &boss);
        MUST(alm_advance, game.world, 20);
        const alm_time from = alm_get_time(game.world);
        std::vector<alm_event> events;
        double brightest = 0;
        for (int frame = 0; frame < 3000; ++frame) {
            MUST(alm_advance, game.world, 0.02);
            std::ranges::copy(game.events(ALM_EVENT_STRIKE), std::back_inserter(events));
            brightest = std::max(brightest, alm_get_flash(game.world));
        }
        QVERIFY(events.size() > 4 && brightest > 0.2);
        QVERIFY(alm_event_flash(events.data(), 0.2) > 0 && alm_event_flash(events.data(), 5) == 0);
        alm_strike first = ALM_STRUCT(alm_strike);
        int count = 0;
        MUST(alm_get_strikes, game.world, {}, from + 1, alm_get_time(game.world) + 1, &first, 1,
             &count);
        QCOMPARE(count, std::ssize(events));
        QVERIFY(first.time == events[0].time && first.position.x == events[0].strike.position.x);

        MUST(alm_set_flashes_enabled, game.world, false);
        MUST(alm_advance, game.world, 60);
        QCOMPARE(game.events(ALM_EVENT_STRIKE).at(0).flashes, 0);
        MUST(alm_release_override, game.world, boss);
        MUST(alm_advance, game.world, 60);
        MUST(alm_get_overrides, game.world, nullptr, 0, &count);
        QCOMPARE(count, 0);
    }

    void regionsStreamInAndOut() {
        const Game game;
        const alm_override rain = game.setting("rain", 5);
        MUST(alm_push_override, game.world, &rain, nullptr);
        const alm_region cave = alm_find_region(game.world, "cave");
        const alm_region_def def = ball("cellar", {100, 0, 100});
        alm_region cellar = ALM_NONE;
        MUST(alm_add_region, game.world, &def, cave, &cellar);
        MUST(alm_prefetch, game.world, def.center, ALM_NOW);
        QCOMPARE(alm_find_region(game.world, "cellar"), cellar);
        double weight = 0;
        MUST(alm_get_region_weight, game.world, cellar, {160, 0, 100}, &weight);
        QNEAR(weight, 0.5, 1e-9);
        MUST(alm_move_observer, game.world, def.center, 0);
        MUST(alm_advance, game.world, 60);
        QCOMPARE(game.events(ALM_EVENT_REGION_ENTERED).at(0).index, cellar);
        QCOMPARE(game.at(def.center, "rain"), 0);
        MUST(alm_set_region_enabled, game.world, cellar, false);
        QCOMPARE(game.at(def.center, "rain"), 5);

        MUST(alm_remove_region, game.world, cellar);
        alm_region again = ALM_NONE;
        MUST(alm_add_region, game.world, &def, cave, &again);
        QCOMPARE(alm_remove_region(game.world, cellar, nullptr), ALM_ERROR_STALE);
        QCOMPARE(game.at(def.center, "rain"), 0);
    }

    void aRegionCanBeReadAndCopied() {
        const Game game;
        for (const char* name : {"marsh", "coast", "highlands"}) {
            const alm_region original = alm_find_region(game.world, name);
            alm_region_def def = ALM_STRUCT(alm_region_def);
            MUST(alm_get_region, game.world, original, &def);
            QCOMPARE(def.name, name);
            def.name = "copy";
            alm_region copy = ALM_NONE;
            MUST(alm_add_region, game.world, &def, original, &copy);
            for (int step = -200; step < 200; ++step) {
                std::array<double, 2> weights{};
                MUST(alm_get_region_weight, game.world, original, {500, 0, 10.0 * step},
                     &weights.front());
                MUST(alm_get_region_weight, game.world, copy, {500, 0, 10.0 * step},
                     &weights.back());
                QCOMPARE(weights[0], weights[1]);
            }
            MUST(alm_remove_region, game.world, copy);
        }
    }

    void theSiteCanMove() {
        const Game game;
        MUST(alm_set_time, game.world, game.time("2026-06-04T19:50"));
        const double elevation = game.observed("sun_elevation");
        alm_place place = ALM_STRUCT(alm_place);
        MUST(alm_get_site, game.world, &place);
        place.latitude = -place.latitude;
        MUST(alm_set_site, game.world, &place);
        MUST(alm_get_place, game.world, {}, &place);
        QVERIFY(place.latitude < 0 && place.has_daylight_saving &&
                game.at({}, "sun_elevation") < elevation - 10);
        MUST(alm_set_site, game.world, nullptr);
        QCOMPARE(game.at({}, "sun_elevation"), elevation);
    }

    void aSaveCarriesOnAndNamesWhatIsMissing() {
        const Game game;
        MUST(alm_play_timeline, game.world, alm_find_timeline(game.pack, "boss_storm"), nullptr);
        MUST(alm_move_observer, game.world, {1, 2, 3}, 0);
        MUST(alm_advance, game.world, 3);
        const Bytes saved = game.save();
        const Game joiner;
        int warnings = -1;
        alm_vec3 observer{};
        MUST(alm_load, joiner.world, saved.data(), saved.size(), &warnings);
        MUST(alm_get_observer, joiner.world, &observer);
        QVERIFY(warnings == 0 && observer.z == 3);
        QCOMPARE(joiner.observed("cloud_cover"), game.observed("cloud_cover"));

        doc::Document patched = project();
        std::erase_if(patched.timelines,
                      [](const doc::Timeline& each) { return each.id == "boss_storm"; });
        const Game later(patched);
        MUST(alm_load, later.world, saved.data(), saved.size(), &warnings);
        QVERIFY(warnings == 1 &&
                QString(alm_get_load_warning(later.world, 0)).contains("boss_storm"));
        QVERIFY(!alm_get_load_warning(later.world, 1) && !alm_get_load_warning(later.world, -1));
    }

    void aSwappedPackKeepsTheGameAndBlends() {
        const Game game;
        const alm_override rain = game.setting("rain", 5);
        alm_handle handle = 0;
        MUST(alm_push_override, game.world, &rain, &handle);
        std::array<alm_region, 3> added{};
        const std::array likes{"marsh", "cave", "cave"};
        for (std::size_t slot = 0; slot < added.size(); ++slot) {
            const std::string name = "added" + std::to_string(slot);
            const alm_region_def def = ball(name.c_str(), {100, 900, 200.0 * slot});
            MUST(alm_add_region, game.world, &def, alm_find_region(game.world, likes[slot]),
                 &added[slot]);
        }
        MUST(alm_set_region_enabled, game.world, added[2], false);
        MUST(alm_advance, game.world, 100);
        const alm_time time = alm_get_time(game.world);
        const double before = game.observed("temperature");

        doc::Document hot = project();
        std::erase_if(hot.regions, [](const auto& region) { return region->id == "marsh"; });
        hot.timelines.clear();
        hot.targets.clear();
        doc::editRegion(hot, "world")->limits["temperature"].steps[Op::Set] = 55.0;
        const Game exported(hot);
        int warnings = 0;
        MUST(alm_swap_pack, game.world, exported.pack, &warnings);
        QVERIFY(warnings == 1 && QString(alm_get_load_warning(game.world, 0)).contains("added0"));
        QCOMPARE(alm_get_time(game.world), time);
        QNEAR(game.observed("temperature"), before, 1e-3);
        MUST(alm_advance, game.world, 10);
        QNEAR(game.observed("temperature"), 55, 1e-9);
        QCOMPARE(game.observed("rain"), 5);
        QCOMPARE(game.at({100, 900, 200}, "rain"), 0);
        QCOMPARE(alm_remove_region(game.world, added[0], nullptr), ALM_ERROR_STALE);
        QCOMPARE(alm_find_region(game.world, "added1"), added[1]);
        alm_region_def def = ALM_STRUCT(alm_region_def);
        MUST(alm_get_region, game.world, added[2], &def);
        QVERIFY(!def.enabled);
        MUST(alm_release_override, game.world, handle);
        QCOMPARE(alm_swap_pack(game.world, nullptr, nullptr, nullptr), ALM_ERROR_ARGUMENT);
    }
};

ALMANAC_TEST(CPlayTest)
#include "c_play_test.moc"
