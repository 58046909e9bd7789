/* A game that was built with the release's own header, and is given today's library. It plays a
 * story, and checks that the release's saved game of that story is the same world.
 * Usage: PROGRAM PACK SAVED_GAME [--write] */
#include "almanac.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition)                                                                          \
    ((condition) ? (void)0 : (fprintf(stderr, "Line %d: %s\n", __LINE__, #condition), exit(1)))
#define DO(call) EXPECT((call) == ALM_OK)

enum { hourMs = 3600000 };
static char bytes[1 << 18];

static size_t readFile(const char* path) {
    FILE* file = fopen(path, "rb");
    EXPECT(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return size;
}

static alm_override overrideOf(int32_t kind, int32_t target, double amount) {
    alm_override what;
    alm_override_defaults(&what, sizeof what);
    what.kind = kind;
    what.target = target;
    what.amount[0] = amount;
    return what;
}

/* It ends with a cold spell that is over, a storm that has moved, a fade, a timeline that holds, a
 * parameter and the season on their way, and two regions that were changed. */
static void play(const alm_pack* pack, alm_coordinator* world) {
    alm_handle cold = 0;
    alm_override what = overrideOf(ALM_OVERRIDE_VALUE, alm_find_value(pack, "temperature"), -25);
    DO(alm_push_override(world, &what, &cold, NULL));

    alm_handle storm = 0;
    what = overrideOf(ALM_OVERRIDE_FORCE, alm_find_weather(pack, "rain"), 1);
    what.has_sphere = true;
    what.center.x = 3000;
    what.radius = 500;
    what.blend_distance = 200;
    DO(alm_push_override(world, &what, &storm, NULL));
    DO(alm_advance(world, 600, NULL));
    DO(alm_move_override(world, storm, (alm_vec3){6000, 0, 0}, NULL));
    DO(alm_set_override_weight(world, storm, 0.7, NULL));
    DO(alm_advance(world, 300, NULL));
    DO(alm_release_override(world, cold, NULL));

    what = overrideOf(ALM_OVERRIDE_VALUE, alm_find_value(pack, "fog"), 9);
    what.fade_in_seconds = 60;
    DO(alm_push_override(world, &what, NULL, NULL));
    DO(alm_play_timeline(world, alm_find_timeline(pack, "boss"), NULL, NULL));
    DO(alm_set_parameter(world, alm_find_value(pack, "doom"), 2, (int64_t)6 * hourMs, NULL));
    DO(alm_hold_season(world, 200, (int64_t)12 * hourMs, NULL));
    DO(alm_set_region_enabled(world, alm_find_region(world, "overseas"), false, NULL));
    DO(alm_move_region(world, alm_find_region(world, "ruin"), (alm_vec3){-900, 0, 0}, 10, 0, 0,
                       NULL));
    DO(alm_advance(world, 20, NULL));
}

static void expectAlike(alm_coordinator* played, alm_coordinator* loaded) {
    static const alm_vec3 places[] = {{0, 0, 0},    {3000, 0, 0},   {6000, 0, 0},
                                      {-900, 0, 0}, {-450, 0, 300}, {2000, 0, 2000}};
    EXPECT(alm_get_time(loaded) == alm_get_time(played));
    for (size_t place = 0; place < sizeof places / sizeof *places; ++place) {
        alm_query query;
        alm_query_defaults(&query, sizeof query);
        query.position = places[place];
        alm_climate expected = ALM_STRUCT(alm_climate);
        alm_climate found = ALM_STRUCT(alm_climate);
        DO(alm_sample(played, &query, &expected, NULL));
        DO(alm_sample(loaded, &query, &found, NULL));
        for (int32_t value = 0; value < expected.value_count; ++value) {
            EXPECT(found.values[value] == expected.values[value]);
        }
    }
}

int main(int argc, char** argv) {
    EXPECT(argc == 3 || (argc == 4 && strcmp(argv[3], "--write") == 0));
    alm_pack* pack = NULL;
    DO(alm_load_pack(bytes, readFile(argv[1]), &pack, NULL));
    alm_coordinator* played = NULL;
    alm_coordinator* loaded = NULL;
    DO(alm_create_coordinator(pack, NULL, &played, NULL));
    DO(alm_create_coordinator(pack, NULL, &loaded, NULL));
    play(pack, played);

    if (argc == 4) {
        size_t size = 0;
        DO(alm_save(played, bytes, sizeof bytes, &size, NULL));
        FILE* file = fopen(argv[2], "wb");
        EXPECT(file && fwrite(bytes, 1, size, file) == size);
        EXPECT(fclose(file) == 0);
    }

    int32_t warnings = -1;
    DO(alm_load(loaded, bytes, readFile(argv[2]), &warnings, NULL));
    EXPECT(warnings == 0);
    for (int step = 0; step < 5; ++step) {
        expectAlike(played, loaded);
        DO(alm_advance(played, 200, NULL));
        DO(alm_advance(loaded, 200, NULL));
    }

    alm_destroy_coordinator(loaded);
    alm_destroy_coordinator(played);
    alm_destroy_pack(pack);
    return 0;
}
