/* Prints every value and every weather's strength at one time and place. */
#include "open_world.h"

static double coordinate(const char* text) {
    char* end = NULL;
    const double number = strtod(text, &end);
    if (end == text || *end != '\0') {
        fprintf(stderr, "\"%s\" is not a number. Write coordinates as in 500 0 -12.5.\n", text);
        exit(2);
    }
    return number;
}

int main(int argc, char** argv) {
    if (argc != 3 && argc != 6) {
        fputs("Usage: print_climate PACK TIME [X Y Z]\n", stderr);
        return 2;
    }
    alm_query query;
    alm_query_defaults(&query, sizeof query);
    if (argc == 6) {
        query.position = (alm_vec3){coordinate(argv[3]), coordinate(argv[4]), coordinate(argv[5])};
    }

    alm_error error;
    alm_pack* pack = loadPackFile(argv[1]);
    alm_coordinator* world = NULL;
    alm_climate climate = ALM_STRUCT(alm_climate);
    check(alm_create_coordinator(pack, NULL, &world, &error), &error);
    check(alm_parse_time(world, NULL, argv[2], &query.time, &error), &error);
    check(alm_sample(world, &query, &climate, &error), &error);

    for (int32_t value = 0; value < climate.value_count; ++value) {
        alm_value_info info = ALM_STRUCT(alm_value_info);
        check(alm_get_value_info(pack, value, &info, &error), &error);
        printf("%s %.9g\n", info.name, climate.values[value]);
    }
    for (int32_t weather = 0; weather < climate.weather_count; ++weather) {
        alm_weather_info info = ALM_STRUCT(alm_weather_info);
        check(alm_get_weather_info(pack, weather, &info, &error), &error);
        printf("weather.%s %.9g\n", info.name, climate.weathers[weather]);
    }

    alm_destroy_coordinator(world);
    alm_destroy_pack(pack);
    return 0;
}
