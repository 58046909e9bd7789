/* Plays one game day at 30 frames a second. The player walks along +X, a spell calls up fog,
 * and the game is saved and loaded while the fog is still fading in. Any pack that is exported
 * meanwhile takes over. */
#include "open_world.h"

#include <string.h>

static alm_error error;

static void say(alm_coordinator* world, alm_time time, const char* what, const char* name) {
    alm_date date = ALM_STRUCT(alm_date);
    check(alm_date_from_time(world, NULL, time, &date, &error), &error);
    printf("%d %s %02d:%02d  %s%s\n", date.day, date.month_name, date.hour, date.minute, what,
           name);
}

static void reportEvents(const alm_pack* pack, alm_coordinator* world) {
    for (int32_t index = 0; index < alm_get_event_count(world); ++index) {
        alm_event event = ALM_STRUCT(alm_event);
        check(alm_get_event(world, index, &event, &error), &error);
        if (event.kind == ALM_EVENT_SUNRISE || event.kind == ALM_EVENT_SUNSET) {
            say(world, event.time, event.kind == ALM_EVENT_SUNRISE ? "sunrise" : "sunset", "");
        } else if (event.kind == ALM_EVENT_WEATHER_START || event.kind == ALM_EVENT_WEATHER_END) {
            alm_weather_info weather = ALM_STRUCT(alm_weather_info);
            check(alm_get_weather_info(pack, event.index, &weather, &error), &error);
            say(world, event.time, event.kind == ALM_EVENT_WEATHER_START ? "start of " : "end of ",
                weather.name);
        } else if (event.kind == ALM_EVENT_REGION_ENTERED) {
            alm_region_def region = ALM_STRUCT(alm_region_def);
            check(alm_get_region(world, event.index, &region, &error), &error);
            say(world, event.time, "entered ", region.name);
        } else if (event.kind == ALM_EVENT_STRIKE && event.strike.to_ground) {
            say(world, event.time, "lightning", "");
        }
    }
}

static void callUpFog(alm_coordinator* world, int32_t fog) {
    alm_override spell;
    alm_override_defaults(&spell, sizeof spell);
    spell.target = fog;
    spell.op = ALM_OP_AT_LEAST;
    spell.amount[0] = 80;
    spell.fade_in_seconds = 5;
    spell.fade_out_seconds = 10;
    spell.lifetime_seconds = 30;
    check(alm_push_override(world, &spell, NULL, &error), &error);
}

static alm_coordinator* saveAndLoad(const alm_pack* pack, alm_coordinator* world) {
    unsigned char save[4096];
    size_t size = 0;
    check(alm_save(world, save, sizeof save, &size, &error), &error);
    alm_destroy_coordinator(world);
    check(alm_create_coordinator(pack, NULL, &world, &error), &error);
    check(alm_load(world, save, size, NULL, &error), &error);
    return world;
}

/* The live link. Gives the pack that is playing: a bad file leaves the last good one. */
static alm_pack* followExports(const char* path, alm_pack* pack, alm_coordinator* world) {
    /* A pack's first 32 bytes hold its checksum. */
    static char playing[32];
    char header[sizeof playing];
    FILE* file = fopen(path, "rb");
    const bool changed = file && fread(header, sizeof header, 1, file) == 1 &&
                         memcmp(header, playing, sizeof header) != 0;
    if (file) {
        fclose(file);
    }
    alm_pack* exported = NULL;
    if (!changed || readPack(path, &exported, &error) != ALM_OK) {
        return pack;
    }
    check(alm_swap_pack(world, exported, NULL, &error), &error);
    memcpy(playing, header, sizeof header);
    alm_destroy_pack(pack);
    return exported;
}

int main(int argc, char** argv) {
    if (argc != 2) {
        fputs("Usage: game_loop PACK\n", stderr);
        return 2;
    }
    alm_pack* pack = loadPackFile(argv[1]);
    alm_pack_info info = ALM_STRUCT(alm_pack_info);
    alm_coordinator* world = NULL;
    alm_vec3 player;
    check(alm_get_pack_info(pack, &info, &error), &error);
    check(alm_create_coordinator(pack, NULL, &world, &error), &error);
    check(alm_get_observer(world, &player, &error), &error);
    int32_t fog = alm_find_value(pack, "fog");

    /* Whatever the project's own rate, this day takes 24 minutes. */
    const int framesPerSecond = 30;
    const int seconds = 24 * 60;
    check(alm_set_rate(world, (double)info.day_ms / 1000 / seconds, &error), &error);

    double thickestFog = 0;
    for (int frame = 0; frame < seconds * framesPerSecond; ++frame) {
        if (frame == 60 * framesPerSecond) {
            callUpFog(world, fog);
        } else if (frame == 62 * framesPerSecond) {
            world = saveAndLoad(pack, world);
        }
        if (frame % (framesPerSecond / 2) == 0) {
            pack = followExports(argv[1], pack, world);
            fog = alm_find_value(pack, "fog");
        }
        player.x += 1.0 / framesPerSecond / info.metres_per_unit;
        check(alm_move_observer(world, player, 0, &error), &error);
        check(alm_advance(world, 1.0 / framesPerSecond, &error), &error);
        reportEvents(pack, world);

        /* Here a game would aim its light along climate.sun_direction, and set its materials. */
        alm_climate climate = ALM_STRUCT(alm_climate);
        check(alm_get_observed(world, &climate, &error), &error);
        if (alm_climate_value(&climate, fog) > thickestFog) {
            thickestFog = alm_climate_value(&climate, fog);
        }
    }
    printf("thickest fog %g\n", thickestFog);

    alm_destroy_coordinator(world);
    alm_destroy_pack(pack);
    return 0;
}
