/* A server and a client with a split screen, over a network that loses one message in three. A
 * quest calls up fog on the server, around the first player. */
#include "open_world.h"

static alm_error error;

static void sendChanges(alm_coordinator* server, alm_coordinator* client, bool isLost) {
    unsigned char message[1024];
    size_t size = 0;
    /* A real client would report this number with its own messages. */
    const int64_t heard = alm_get_server_revision(client);
    check(alm_get_changes(server, heard, message, sizeof message, &size, &error), &error);
    printf("%3zu bytes%s", size, isLost ? ", lost" : "      ");
    if (!isLost) {
        check(alm_apply_changes(client, message, size, &error), &error);
    }
}

static double seenBy(alm_coordinator* world, alm_observer player, int32_t value) {
    alm_climate climate = ALM_STRUCT(alm_climate);
    check(alm_observer_get_observed(world, player, &climate, &error), &error);
    return alm_climate_value(&climate, value);
}

int main(int argc, char** argv) {
    if (argc != 2) {
        fputs("Usage: peers PACK\n", stderr);
        return 2;
    }
    alm_pack* pack = loadPackFile(argv[1]);
    alm_coordinator* server = NULL;
    alm_coordinator* client = NULL;
    check(alm_create_coordinator(pack, NULL, &server, &error), &error);
    check(alm_create_coordinator(pack, NULL, &client, &error), &error);

    alm_override quest;
    alm_override_defaults(&quest, sizeof quest);
    quest.target = alm_find_value(pack, "fog");
    quest.amount[0] = 60;
    quest.fade_in_seconds = 6;
    quest.has_sphere = true;
    quest.radius = 100;
    check(alm_get_observer(client, &quest.center, &error), &error);

    alm_observer second = 0;
    const alm_vec3 apart = {quest.center.x + 3 * quest.radius, quest.center.y, quest.center.z};
    check(alm_add_observer(client, apart, 0, &second, &error), &error);

    for (int tick = 0; tick < 10; ++tick) {
        if (tick == 2) {
            check(alm_push_override(server, &quest, NULL, &error), &error);
        }
        check(alm_advance(server, 1, &error), &error);
        check(alm_advance(client, 1, &error), &error);
        sendChanges(server, client, tick % 3 == 2);
        printf("  fog %.0f and %.0f\n", seenBy(client, ALM_FIRST_OBSERVER, quest.target),
               seenBy(client, second, quest.target));
    }

    alm_destroy_coordinator(client);
    alm_destroy_coordinator(server);
    alm_destroy_pack(pack);
    return 0;
}
