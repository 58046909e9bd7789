/* A game that was built with the release's own header, and is given today's library. */
#include "almanac.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition)                                                                          \
    ((condition) ? (void)0 : (fprintf(stderr, "Line %d: %s\n", __LINE__, #condition), exit(1)))

/* What follows a struct must be neither read as its fields nor written. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the name is declared. */
#define FENCED(type, name, count)                                                                  \
    struct {                                                                                       \
        type items[count];                                                                         \
        unsigned char fence[64];                                                                   \
    } name;                                                                                        \
    memset(&(name), 0xff, sizeof(name));                                                           \
    (name).items[0].size = sizeof(type)
/* NOLINTEND(bugprone-macro-parentheses) */

static bool isWhole(const unsigned char* fence) {
    return fence[0] == 0xff && memcmp(fence, fence + 1, 63) == 0;
}

int main(int argc, char** argv) {
    static char bytes[1 << 16];
    FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    EXPECT(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    alm_pack* pack = NULL;
    EXPECT(alm_load_pack(bytes, size, &pack, NULL) == ALM_OK);

    FENCED(alm_pack_info, info, 1);
    EXPECT(alm_get_pack_info(pack, info.items, NULL) == ALM_OK && isWhole(info.fence));
    EXPECT(info.items[0].water_body_count == 3);

    FENCED(alm_options, options, 1);
    alm_coordinator* world = NULL;
    alm_options_defaults(options.items, sizeof options.items);
    EXPECT(alm_create_coordinator(pack, options.items, &world, NULL) == ALM_OK);

    FENCED(alm_override, fog, 1);
    alm_override_defaults(fog.items, sizeof fog.items);
    fog.items[0].target = alm_find_value(pack, "fog");
    for (int amount = 7; amount <= 8; ++amount) {
        fog.items[0].amount[0] = amount;
        EXPECT(alm_push_override(world, fog.items, NULL, NULL) == ALM_OK);
    }
    alm_climate climate = ALM_STRUCT(alm_climate);
    EXPECT(alm_get_observed(world, &climate, NULL) == ALM_OK);
    EXPECT(climate.values[fog.items[0].target] == 8 && isWhole(fog.fence));

    FENCED(alm_live_override, live, 2);
    int32_t count = 0;
    EXPECT(alm_get_overrides(world, live.items, 2, &count, NULL) == ALM_OK && isWhole(live.fence));
    EXPECT(count == 2 && live.items[1].what.amount[0] == 8);
    EXPECT(alm_push_override(world, &live.items[1].what, NULL, NULL) == ALM_OK);

    FENCED(alm_spell, spells, 3);
    const alm_vec3 site = {0, 0, 0};
    const alm_time end = alm_get_time(world) + 60 * info.items[0].day_ms;
    EXPECT(alm_forecast(world, site, ALM_NOW, end, spells.items, 3, &count, NULL) == ALM_OK);
    EXPECT(count > 3 && isWhole(spells.fence));
    EXPECT(spells.items[1].start <= spells.items[2].start && spells.items[2].end <= end);

    alm_destroy_coordinator(world);
    alm_destroy_pack(pack);
    return 0;
}
