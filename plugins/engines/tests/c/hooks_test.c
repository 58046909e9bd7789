#include "expect.h"

#include <almanac/almanac.h>

#include <string.h>

typedef struct Heap {
    long made, live, allowed;
} Heap;

/* The offset makes any block that went to the wrong free() crash. */
static void* allocate(size_t size, void* user) {
    Heap* heap = user;
    if (heap->made == heap->allowed) {
        return NULL;
    }
    ++heap->made;
    ++heap->live;
    return (char*)memset(malloc(size + 16), 0x5a, 16) + 16;
}

static void release(void* memory, void* user) {
    --((Heap*)user)->live;
    EXPECT(((char*)memory)[-1] == 0x5a);
    free((char*)memory - 16);
}

static void keepLine(alm_status status, const char* line, void* user) {
    snprintf(user, 700, "%d %s", status, line);
}

int main(int argc, char** argv) {
    EXPECT(argc == 2);
    const size_t size = readPackBytes(argv[1]);
    Heap heap = {0, 0, -1};
    char line[700] = "";
    alm_set_log(keepLine, line);
    EXPECT(alm_set_allocator(allocate, NULL, &heap, NULL) == ALM_ERROR_ARGUMENT);
    EXPECT(alm_set_allocator(allocate, release, &heap, NULL) == ALM_OK);

    alm_pack* pack = NULL;
    alm_coordinator* world = NULL;
    alm_climate climate = ALM_STRUCT(alm_climate);
    int32_t count = 0;
    EXPECT(alm_load_pack(packBytes, size - 1, &pack, NULL) == ALM_ERROR_DATA);
    EXPECT(strstr(line, "3 header: The pack is cut short") == line);
    EXPECT(alm_load_pack(packBytes, size, &pack, NULL) == ALM_OK);
    EXPECT(alm_create_coordinator(pack, NULL, &world, NULL) == ALM_OK);
    EXPECT(alm_play_timeline(world, 0, NULL, NULL) == ALM_OK);
    EXPECT(alm_advance(world, 600, NULL) == ALM_OK);
    EXPECT(alm_swap_pack(world, pack, NULL, NULL) == ALM_OK);
    EXPECT(alm_get_observed(world, &climate, NULL) == ALM_OK);
    EXPECT(alm_forecast(world, climate.sun_direction, ALM_NOW, alm_get_time(world) + 2000000000,
                        NULL, 0, &count, NULL) == ALM_OK);
    EXPECT(count > 0 && heap.live > 50);
    EXPECT(alm_set_allocator(NULL, NULL, NULL, NULL) == ALM_ERROR_ARGUMENT);
    alm_destroy_coordinator(world);
    alm_destroy_pack(pack);
    EXPECT(heap.live == 0);

    heap.allowed = heap.made + 20;
    EXPECT(alm_load_pack(packBytes, size, &pack, NULL) == ALM_ERROR_MEMORY);
    EXPECT(heap.live == 0 && alm_set_allocator(NULL, NULL, NULL, NULL) == ALM_OK);
    return 0;
}
