/* Almanac's runtime: plays a world's climate from a pack. MIT licence. C99 and C++.
 *
 * Load a pack, create a coordinator from it, and then in each frame move the observer, advance the
 * clocks, and read the climate and the events.
 *
 * Errors. A call that can fail returns a status, and then has changed nothing. Its last argument
 * may be null, or else receives the place, the cause and the remedy. Null pointers, stale handles,
 * numbers out of range and numbers that are not finite are all refused so. No exception leaves the
 * library. Only a pointer to a destroyed object cannot be detected.
 *
 * Structs. Those that may grow start with their size. Fill one that you pass in with its
 * alm_*_defaults() first, and start one that you receive with ALM_STRUCT(). A program built with an
 * older almanac.h keeps working: the fields that its structs lack take their defaults, and are not
 * written.
 *
 * Lists. These go to an array of yours, with `size` set in its first item. `count` receives how
 * many items there are, and as many as fit are written. The array may be null if its capacity is 0.
 *
 * Space. Positions, lengths and directions are in the engine's units and axes, as the project
 * states them: by default metres, +Y up, -Z north and +X east. Positions lie within 100,000 km of
 * the site. Speeds are metres a second, and angles are degrees.
 *
 * Text. It is UTF-8, ending in a zero. A name from a pack lasts until the pack and all of its
 * coordinators are destroyed.
 *
 * Threads. The two hooks are the only global state. Any number of threads may use one pack. A
 * coordinator is for one thread at a time, even to read from, as that fills its caches. Other
 * threads read its world through samplers.
 *
 * Memory. Calls marked "Allocates" always may. Others do only while something grows: a cache, to
 * the places that are in use; the journal, with what the game does; or a list of events.
 */
#ifndef ALMANAC_ALMANAC_H
#define ALMANAC_ALMANAC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Optional, for any library: on Windows, __declspec(dllimport) saves a jump in each call. */
#ifndef ALM_API
#define ALM_API
#endif

/* clang-format off */
#ifdef __cplusplus
#define ALM_STRUCT(type) ([] { type sized = {}; sized.size = sizeof sized; return sized; }())
extern "C" {
#else
#define ALM_STRUCT(type) {.size = sizeof(type)}
#endif
/* clang-format on */

/* ---- Basics ---------------------------------------------------------------------------------- */

typedef int32_t alm_status;
enum {
    ALM_OK,
    ALM_ERROR_ARGUMENT, /* Null, out of range, not finite, or a struct whose size is not set. */
    ALM_ERROR_STALE,    /* The override has ended, or the region or observer was removed. */
    ALM_ERROR_DATA,     /* A pack, a save or a text that is damaged, too new or unreadable. */
    ALM_ERROR_FULL,     /* Your buffer is too small, or the coordinator can hold no more. */
    ALM_ERROR_MEMORY,   /* Memory ran out. Destroy the coordinator. */
    ALM_ERROR_INTERNAL  /* A fault in Almanac. Destroy the coordinator. */
};

/* Written only when a call fails. The texts are for people, and may change. */
typedef struct alm_error {
    alm_status status;
    char place[124]; /* An argument, or a part of a pack. */
    char cause[256];
    char remedy[256];
} alm_error;

typedef struct alm_vec3 {
    double x, y, z;
} alm_vec3;

/* Game milliseconds at the prime meridian: since 1970-01-01 on Earth, and since the first day of
 * year 1 on an invented planet. Within ALM_MAX_TIME of zero, which is 285,000 Earth years. */
typedef int64_t alm_time;
#define ALM_MAX_TIME INT64_C(9000000000000000)
/* In any argument: the coordinator's present. */
#define ALM_NOW INT64_MAX
/* In a result: there is no such time. */
#define ALM_NO_TIME INT64_MIN
/* There is no such index. */
#define ALM_NONE (-1)

typedef struct alm_version {
    uint32_t size;
    int32_t major, minor, patch;
    uint32_t pack_format;   /* The newest that this library reads. */
    uint32_t climate_model; /* One pack, seed and model give the same bits on every platform. */
} alm_version;

ALM_API alm_status alm_get_version(alm_version* version, alm_error* error);

/* ---- Hooks ----------------------------------------------------------------------------------- */

/* Set these before any other thread calls Almanac. They are called on the thread that does. */

/* Gives memory aligned as malloc() does, or null if there is none. */
typedef void* alm_allocate_fn(size_t byte_count, void* user);
typedef void alm_free_fn(void* memory, void* user);

/* All memory then comes from these; two nulls bring back malloc() and free(). Refused while a pack,
 * a coordinator or a sampler exists. A library built without exceptions cannot go on when there is
 * no memory: it tells the log, and aborts. */
ALM_API alm_status alm_set_allocator(alm_allocate_fn* allocate, alm_free_fn* release, void* user,
                                     alm_error* error);

/* `status` is ALM_OK for a warning. The line lasts until the function returns. */
typedef void alm_log_fn(alm_status status, const char* line, void* user);

/* Hears of each call that fails, even one given no alm_error, and of each load's warnings. Null,
 * the default, is silence. */
ALM_API void alm_set_log(alm_log_fn* log, void* user);

/* ---- Packs ----------------------------------------------------------------------------------- */

typedef struct alm_pack alm_pack;

/* Checks every byte. The bytes need no alignment, and are not kept. Allocates. */
ALM_API alm_status alm_load_pack(const void* bytes, size_t byte_count, alm_pack** pack,
                                 alm_error* error);
/* Takes null. Coordinators made from the pack go on working. */
ALM_API void alm_destroy_pack(alm_pack* pack);

typedef struct alm_pack_info {
    uint32_t size;
    bool is_earth;
    const char* name;
    uint64_t seed;
    /* Of the pack and the climate model: compare it between server and client. */
    uint64_t checksum;
    alm_time start;
    double pace; /* The usual game seconds a real second. */
    int64_t day_ms;
    double metres_per_unit;
    double elevation_metres; /* Of height 0, above the sea. */
    double north_offset;     /* How far true north lies clockwise from the map's. */
    int32_t year_days;       /* Without a leap day. */
    int32_t month_count, season_count, moon_count;
    int32_t value_count, weather_count, timeline_count, region_count, water_body_count;
    uint64_t climate_model; /* The version of the equations that this library plays it by. */
    /* The map's directions in the project's axes, each 1 or -1 along one of them. */
    alm_vec3 up, north, east;
} alm_pack_info;

ALM_API alm_status alm_get_pack_info(const alm_pack* pack, alm_pack_info* info, alm_error* error);

/* Indices count from 0, and differ from pack to pack: look them up once after loading. These give
 * ALM_NONE for an unknown name. A colour is three values in a row, in linear light, such as
 * "fog_color.r"; "fog_color" finds the first. */
ALM_API int32_t alm_find_value(const alm_pack* pack, const char* name);
ALM_API int32_t alm_find_weather(const alm_pack* pack, const char* name);
ALM_API int32_t alm_find_timeline(const alm_pack* pack, const char* name);

enum { ALM_VALUE_NUMBER, ALM_VALUE_ANGLE, ALM_VALUE_COLOR };

/* A built-in value, one of the project's own, a parameter or a response. */
typedef struct alm_value_info {
    uint32_t size;
    int32_t kind; /* ALM_VALUE_*. An angle wraps from `max` back to 0. */
    const char* name;
    const char* unit;
    const char* group;
    const char* help;
    double min, max, fallback;
    int32_t part;   /* 0, 1 or 2 within a colour, and otherwise 0. */
    bool read_only; /* It cannot be overridden. */
    bool needs_ground;
    bool is_parameter; /* The game sets it, with alm_set_parameter(). */
} alm_value_info;

typedef struct alm_weather_info {
    uint32_t size;
    int32_t layer; /* Weathers of one layer exclude each other. */
    const char* name;
    const char* layer_name;
} alm_weather_info;

typedef struct alm_timeline_info {
    uint32_t size;
    int32_t region; /* Where it acts, or ALM_NONE for everywhere. */
    const char* name;
    alm_time start;    /* On the calendar, or ALM_NO_TIME if the game starts it. */
    int64_t length_ms; /* To the end of its last clip, on its own clock. */
    int32_t clip_count;
    bool real_clock;
    bool repeats;
    bool holds; /* A clip stays on until the timeline is released. */
} alm_timeline_info;

ALM_API alm_status alm_get_value_info(const alm_pack* pack, int32_t value, alm_value_info* info,
                                      alm_error* error);
ALM_API alm_status alm_get_weather_info(const alm_pack* pack, int32_t weather,
                                        alm_weather_info* info, alm_error* error);
ALM_API alm_status alm_get_timeline_info(const alm_pack* pack, int32_t timeline,
                                         alm_timeline_info* info, alm_error* error);

/* ---- The coordinator and its clocks ---------------------------------------------------------- */

/* One world in play: two clocks, its observers, and the journal of what the game has done to the
 * climate. No answer depends on where an observer is or was. */
typedef struct alm_coordinator alm_coordinator;

typedef struct alm_options {
    uint32_t size;
    /* The memory that is set aside at once for the ground's history, in units of 100 KB, which is
     * about what one stack of regions takes. From 1 to 4096, and 24 by default. */
    int32_t ground_caches;
    uint64_t seed; /* In place of the project's, if `use_seed`. */
    bool use_seed;
    /* That memory grows toward this while all of it is in use; 0, the default, is 56 MB. Neither
     * number ever changes an answer. */
    uint64_t cache_bytes;
} alm_options;

/* As in: alm_options options; alm_options_defaults(&options, sizeof options); */
ALM_API void alm_options_defaults(alm_options* options, size_t size);

/* Starts at the project's time and rate, with the observer at the site. `options` may be null.
 * Allocates. */
ALM_API alm_status alm_create_coordinator(const alm_pack* pack, const alm_options* options,
                                          alm_coordinator** coordinator, alm_error* error);
/* Takes null. */
ALM_API void alm_destroy_coordinator(alm_coordinator* coordinator);

/* Moves both clocks by 0 or more real seconds; the runtime reads no clock itself. However a span is
 * divided into steps, the events and the end are alike. Seconds are rounded to nanoseconds, and the
 * real clock counts to a hundred years. To pause, do not advance. */
ALM_API alm_status alm_advance(alm_coordinator* coordinator, double real_seconds, alm_error* error);
ALM_API alm_status alm_advance_ns(alm_coordinator* coordinator, int64_t real_ns, alm_error* error);
/* Moves the game clock alone, either way, as sleeping does. Events are reported. */
ALM_API alm_status alm_skip(alm_coordinator* coordinator, int64_t game_ms, alm_error* error);
/* The same, with no events. After a move back, what the game did later stays on the ground of that
 * later time, until the game plays on or changes an override. */
ALM_API alm_status alm_set_time(alm_coordinator* coordinator, alm_time time, alm_error* error);
/* Jumps to another time of the same date, on the wall clock where the observer is. */
ALM_API alm_status alm_set_time_of_day(alm_coordinator* coordinator, int64_t ms_of_day,
                                       alm_error* error);
/* Game seconds a real second, within 1e9 of zero: 0 stops the game clock, and below runs it back.
 */
ALM_API alm_status alm_set_rate(alm_coordinator* coordinator, double rate, alm_error* error);
/* Stops the sun, the moon and the day curves where they are, while the weather goes on. */
ALM_API alm_status alm_hold_time_of_day(alm_coordinator* coordinator, alm_error* error);
ALM_API alm_status alm_release_time_of_day(alm_coordinator* coordinator, double fade_seconds,
                                           alm_error* error);

/* For null, the first two give ALM_NO_TIME and the third NaN. */
ALM_API alm_time alm_get_time(const alm_coordinator* coordinator);
ALM_API int64_t alm_get_real_ns(const alm_coordinator* coordinator);
ALM_API double alm_get_rate(const alm_coordinator* coordinator);

/* ---- The climate ----------------------------------------------------------------------------- */

/* Its two arrays last until the function that gave it is next called on that coordinator. */
typedef struct alm_climate {
    uint32_t size;
    int32_t value_count, weather_count;
    const double* values;
    const double* weathers;  /* The strength of each, from 0 to 1. */
    alm_vec3 sun_direction;  /* Of length 1, toward the sun, without refraction. */
    alm_vec3 moon_direction; /* Likewise, toward the first moon. */
    alm_vec3 wind_velocity;  /* The way that the air moves. */
} alm_climate;

/* An item of those arrays, or NaN if there is none, as for ALM_NONE. */
ALM_API double alm_climate_value(const alm_climate* climate, int32_t value);
ALM_API double alm_climate_weather(const alm_climate* climate, int32_t weather);

/* `shelter`, from 0 to 1, is the game's own cover: it keeps off what falls, the wind and the sun.
 * After a move, values with a catch-up speed follow gradually; after a teleport, at once. */
ALM_API alm_status alm_move_observer(alm_coordinator* coordinator, alm_vec3 position,
                                     double shelter, alm_error* error);
ALM_API alm_status alm_teleport_observer(alm_coordinator* coordinator, alm_vec3 position,
                                         double shelter, alm_error* error);
ALM_API alm_status alm_get_observer(const alm_coordinator* coordinator, alm_vec3* position,
                                    alm_error* error);

/* The climate at the observer, under its shelter; and the same in the open. */
ALM_API alm_status alm_get_observed(alm_coordinator* coordinator, alm_climate* climate,
                                    alm_error* error);
ALM_API alm_status alm_get_outdoors(alm_coordinator* coordinator, alm_climate* climate,
                                    alm_error* error);

typedef struct alm_query {
    uint32_t size;
    bool ground; /* True by default. False leaves the ground's values at 0, and saves their cost. */
    /* ALM_NOW by default. In the past, overrides count as they did then. In the future, they fade
     * and expire as they will if the clock keeps its rate. */
    alm_time time;
    alm_vec3 position;
    double shelter;
} alm_query;

ALM_API void alm_query_defaults(alm_query* query, size_t size);

/* The climate anywhere, at any time. Nothing is replayed to get there. */
ALM_API alm_status alm_sample(alm_coordinator* coordinator, const alm_query* query,
                              alm_climate* climate, alm_error* error);

/* The first sample with ground in a stack of regions works out its history. This pays that cost
 * early, such as behind a loading screen. Observers that move need it only where they start: each
 * advance does a little of the work for where they are heading. Allocates. */
ALM_API alm_status alm_prefetch(alm_coordinator* coordinator, alm_vec3 position, alm_time time,
                                alm_error* error);

/* Chosen values and weathers at many points, at one instant. */
typedef struct alm_batch {
    uint32_t size;
    int32_t point_count, value_count, weather_count;
    alm_time time; /* As in alm_query. */
    const alm_vec3* positions;
    const double* shelters; /* One for each point, or null for none. */
    const int32_t* values;
    const int32_t* weathers;
} alm_batch;

ALM_API void alm_batch_defaults(alm_batch* batch, size_t size);

/* Writes a row for each point: its values, then its weathers. `capacity` counts doubles. Only what
 * they need is computed. If a point is refused, the rows before it are written. */
ALM_API alm_status alm_sample_batch(alm_coordinator* coordinator, const alm_batch* batch,
                                    double* results, size_t capacity, alm_error* error);

/* How far the site's wind has carried the clouds, in metres along the engine's axes, each from 0 up
 * to ALM_DRIFT_PERIOD. Scroll textures that tile on that period by it, and they never jump. */
#define ALM_DRIFT_PERIOD 65536.0
ALM_API alm_status alm_get_wind_drift(alm_coordinator* coordinator, alm_time time, alm_vec3* drift,
                                      alm_error* error);

enum {
    ALM_SOURCE_DEFAULT,
    ALM_SOURCE_DERIVED, /* From other values, the sky or the ground's history. */
    ALM_SOURCE_REGION,  /* `name` is the region. */
    ALM_SOURCE_HEIGHT,
    ALM_SOURCE_AIR_MASS,
    ALM_SOURCE_WEATHER, /* `name` is the weather. */
    ALM_SOURCE_GUSTS,
    ALM_SOURCE_CLIP,     /* `name` is the timeline, and `index` the clip. */
    ALM_SOURCE_OVERRIDE, /* `index` is the handle. */
    ALM_SOURCE_LIMIT,    /* `name` is the region. */
    ALM_SOURCE_SHELTER,
    ALM_SOURCE_RANGE,
    ALM_SOURCE_RESPONSE, /* `name` is a value that it reads. */
    ALM_SOURCE_PARAMETER /* `name` is a parameter: a curve goes by it, or the game has set it. */
};

typedef struct alm_explanation {
    uint32_t size;
    int32_t source;   /* ALM_SOURCE_* */
    const char* name; /* Lasts until the next alm_explain(). */
    uint32_t index;
    double weight;
    double value; /* After this step. */
} alm_explanation;

/* For a debug overlay: the steps that lead to one value, in order. Allocates. */
ALM_API alm_status alm_explain(alm_coordinator* coordinator, const alm_query* query, int32_t value,
                               alm_explanation* steps, int32_t capacity, int32_t* count,
                               alm_error* error);

enum {
    ALM_HINDRANCE_NONE,        /* The weather is on. */
    ALM_HINDRANCE_CLIP,        /* `name` is a timeline, and `index` its clip that keeps it off. */
    ALM_HINDRANCE_OVERRIDE,    /* `index` is the handle. */
    ALM_HINDRANCE_NO_CHANCE,   /* Its chance here is 0, at this date and hour. */
    ALM_HINDRANCE_PARAMETER,   /* `name` is a parameter that brings its chance to 0. */
    ALM_HINDRANCE_WHEN,        /* Its condition fails. */
    ALM_HINDRANCE_TEMPERATURE, /* The curves lie outside the range that it needs. */
    ALM_HINDRANCE_DURING,      /* None of the weathers that it needs is on. `name` is the first. */
    ALM_HINDRANCE_NOT_DURING,  /* `name` is a weather that keeps it off. */
    ALM_HINDRANCE_RIVAL,       /* `name` is the weather that has its layer. */
    ALM_HINDRANCE_MIN_GAP,     /* Its last spell ended too lately. */
    ALM_HINDRANCE_AFTER, /* None of the weathers that it follows is on. `name` is the first. */
    ALM_HINDRANCE_HOURS, /* Its shortest spell does not fit where its rules allow it. */
    ALM_HINDRANCE_DRY_STRETCH,
    ALM_HINDRANCE_CHANCE /* Nothing keeps it off, and it was not drawn. */
};

typedef struct alm_hindrance {
    uint32_t size;
    int32_t rule;     /* ALM_HINDRANCE_* */
    const char* name; /* Lasts until the next alm_explain_weather(). */
    uint32_t index;
    alm_time until; /* When the least gap is over, or ALM_NO_TIME for any other rule. */
    double chance;  /* As the regions and the story give it at that moment. */
} alm_hindrance;

/* For a debug overlay: why a weather is not on. It is the first of those rules that holds.
 * Allocates. */
ALM_API alm_status alm_explain_weather(alm_coordinator* coordinator, alm_vec3 position,
                                       alm_time time, int32_t weather, alm_hindrance* hindrance,
                                       alm_error* error);

/* ---- The story ------------------------------------------------------------------------------- */

/* A parameter is a number that the game sets, such as a story's act. Find and read it as any value.
 * These calls move it there evenly over some game time, up to 40,000 days, or at once for 0. They
 * may be made in every frame. What is set is saved and sent to clients, and changes nothing in the
 * past. It outranks timelines on the calendar, and those that the game plays outrank it. */
ALM_API alm_status alm_set_parameter(alm_coordinator* coordinator, int32_t parameter, double amount,
                                     int64_t over_ms, alm_error* error);
/* Gives it back to its default and the calendar, or on a client to the server. */
ALM_API alm_status alm_release_parameter(alm_coordinator* coordinator, int32_t parameter,
                                         int64_t over_ms, alm_error* error);

/* Holds the year's curves and the sun's path at a day, while days and weather go on. Days count
 * from 0 up to the pack's year_days; see alm_get_month(). It moves the shorter way round. */
ALM_API alm_status alm_hold_season(alm_coordinator* coordinator, double day_of_year,
                                   int64_t over_ms, alm_error* error);
ALM_API alm_status alm_release_season(alm_coordinator* coordinator, int64_t over_ms,
                                      alm_error* error);

typedef struct alm_season_state {
    uint32_t size;
    bool held;          /* By the game or by a timeline, or on its way there or back. */
    double day_of_year; /* The day that the year's curves are read at, at the site. */
} alm_season_state;

ALM_API alm_status alm_get_season_state(alm_coordinator* coordinator, alm_season_state* state,
                                        alm_error* error);

/* ---- Water ----------------------------------------------------------------------------------- */

/* The surface at one point. Heights are coordinates on the up axis. */
typedef struct alm_water {
    uint32_t size;
    int32_t body; /* ALM_NONE on dry land, where the rest means nothing. */
    double height;
    alm_vec3 normal;
    alm_vec3 current; /* Metres a second. */
    double level;     /* The height at rest, with the tide. */
    double depth;     /* From the level to the bed. */
    double exposure;  /* The share of the body's waves that reach here. */
    double ice;       /* 0 is open water, and 1 is frozen over. */
} alm_water;

/* The water now, above or below each position. If one is refused, those before it are written. */
ALM_API alm_status alm_sample_water(alm_coordinator* coordinator, const alm_vec3* positions,
                                    int32_t position_count, alm_water* waters, int32_t capacity,
                                    int32_t* count, alm_error* error);

/* Gives ALM_NONE for an unknown name. */
ALM_API int32_t alm_find_water_body(const alm_pack* pack, const char* name);

enum { ALM_WATER_OCEAN, ALM_WATER_ISLAND, ALM_WATER_LAKE, ALM_WATER_RIVER };

typedef struct alm_water_body_info {
    uint32_t size;
    int32_t kind; /* ALM_WATER_* */
    const char* name;
    double depth;
    double red, green, blue; /* Of deep water, in linear light. */
} alm_water_body_info;

ALM_API alm_status alm_get_water_body_info(const alm_pack* pack, int32_t body,
                                           alm_water_body_info* info, alm_error* error);

typedef struct alm_water_point {
    uint32_t size;
    alm_vec3 position; /* At the water's level. */
    double width;      /* These two are a river's. */
    double speed;
} alm_water_point;

/* To build a mesh from: a river's middle line, downstream, or any other body's closed outline. An
 * ocean lies outside its own. */
ALM_API alm_status alm_get_water_line(const alm_pack* pack, int32_t body, alm_water_point* points,
                                      int32_t capacity, int32_t* count, alm_error* error);

typedef struct alm_sea_state {
    uint32_t size;
    alm_vec3 wind;      /* The velocity that the waves have caught up with. */
    double wave_height; /* The mean of the highest third, from trough to crest. */
    double whitecaps;   /* The share of the open water that is foam. */
    double ice;
    double tide; /* Above the body's mean level, on the up axis. */
} alm_sea_state;

ALM_API alm_status alm_get_sea_state(alm_coordinator* coordinator, int32_t body,
                                     alm_sea_state* state, alm_error* error);

/* What a shader needs to draw the surface that alm_sample_water() gives. At a position p:
 *     angle  = 2 pi (dot(turns, p - origin) + phase)
 *     height = level + exposure * sum of amplitude (cos(angle) + ALM_WAVE_CREST cos(2 angle))
 * Exposure never changes, and the level only by the sea state's tide, so a mesh can keep both. */
#define ALM_WAVE_CREST 0.2
typedef struct alm_wave {
    uint32_t size;
    alm_vec3 turns;
    double phase;
    double amplitude;
} alm_wave;

/* A body's waves now, shortest first. Choose an origin near the camera, so that floats suffice. */
ALM_API alm_status alm_get_waves(alm_coordinator* coordinator, int32_t body, alm_vec3 origin,
                                 alm_wave* waves, int32_t capacity, int32_t* count,
                                 alm_error* error);

/* ---- Events and lightning -------------------------------------------------------------------- */

typedef struct alm_strike {
    uint32_t size;
    uint32_t shape_seed; /* For the bolt's forks. */
    alm_time time;
    alm_vec3 position; /* At height 0 if it reaches the ground, and otherwise in the cloud. */
    double strength;   /* From 0 to 1. The listener's limits and shelter lessen it. */
    double thunder_delay_seconds; /* Real time until the listener hears it. */
    bool to_ground;
} alm_strike;

enum {
    ALM_EVENT_SUNRISE,
    ALM_EVENT_SUNSET,
    ALM_EVENT_SEASON,        /* `index` is the season that begins. */
    ALM_EVENT_WEATHER_START, /* `index` is the weather. */
    ALM_EVENT_WEATHER_END,
    ALM_EVENT_STRIKE,
    ALM_EVENT_REGION_ENTERED, /* `index` is the region. */
    ALM_EVENT_REGION_LEFT
};

typedef struct alm_event {
    uint32_t size;
    int32_t kind; /* ALM_EVENT_* */
    alm_time time;
    int32_t index;
    int32_t flashes; /* How many times the strike may light up, from 0 to 3. */
    alm_strike strike;
} alm_event;

/* What happened at the observer in the last advance or skip, in the order met. After a very long
 * step the oldest are dropped, and the second count is then above 0. Both are 0 for null. */
ALM_API int32_t alm_get_event_count(const alm_coordinator* coordinator);
ALM_API int64_t alm_get_dropped_event_count(const alm_coordinator* coordinator);
ALM_API alm_status alm_get_event(const alm_coordinator* coordinator, int32_t index,
                                 alm_event* event, alm_error* error);

/* The light of all lightning now, from 0 to 1; NaN for null. At any rate, there are at most three
 * flashes in a real second, the limit in WCAG 2 for photosensitive players. */
ALM_API double alm_get_flash(const alm_coordinator* coordinator);
/* The light of one strike event, from 0 to 1, some real seconds after it; NaN for a bad argument.
 */
ALM_API double alm_event_flash(const alm_event* event, double real_seconds);
/* Off, strikes are still reported, with no flashes. */
ALM_API alm_status alm_set_flashes_enabled(alm_coordinator* coordinator, bool enabled,
                                           alm_error* error);

/* ---- More observers -------------------------------------------------------------------------- */

/* For a split screen, or a server's players. Each has its own place, shelter, catch-up, events and
 * flashes. The calls above that name no observer are for the first, which is always there. Saves
 * hold only the first, and loading leaves the others where they are. */
typedef uint32_t alm_observer;
#define ALM_FIRST_OBSERVER 1

/* Allocates. */
ALM_API alm_status alm_add_observer(alm_coordinator* coordinator, alm_vec3 position, double shelter,
                                    alm_observer* observer, alm_error* error);
ALM_API alm_status alm_remove_observer(alm_coordinator* coordinator, alm_observer observer,
                                       alm_error* error);

/* Each is as its namesake above. A climate's arrays last until that function is next called for
 * that observer. */
ALM_API alm_status alm_observer_move(alm_coordinator* coordinator, alm_observer observer,
                                     alm_vec3 position, double shelter, alm_error* error);
ALM_API alm_status alm_observer_teleport(alm_coordinator* coordinator, alm_observer observer,
                                         alm_vec3 position, double shelter, alm_error* error);
ALM_API alm_status alm_observer_get_position(const alm_coordinator* coordinator,
                                             alm_observer observer, alm_vec3* position,
                                             alm_error* error);
ALM_API alm_status alm_observer_get_observed(alm_coordinator* coordinator, alm_observer observer,
                                             alm_climate* climate, alm_error* error);
ALM_API alm_status alm_observer_get_outdoors(alm_coordinator* coordinator, alm_observer observer,
                                             alm_climate* climate, alm_error* error);
ALM_API alm_status alm_observer_get_events(const alm_coordinator* coordinator,
                                           alm_observer observer, alm_event* events,
                                           int32_t capacity, int32_t* count, alm_error* error);
ALM_API alm_status alm_observer_set_flashes_enabled(alm_coordinator* coordinator,
                                                    alm_observer observer, bool enabled,
                                                    alm_error* error);
/* For an observer that is not there, the first gives 0 and the second NaN. */
ALM_API int64_t alm_observer_get_dropped_event_count(const alm_coordinator* coordinator,
                                                     alm_observer observer);
ALM_API double alm_observer_get_flash(const alm_coordinator* coordinator, alm_observer observer);

/* ---- Forecasts ------------------------------------------------------------------------------- */

/* An unbroken run of one weather. Its fades are centred on its start and its end. */
typedef struct alm_spell {
    uint32_t size;
    int32_t weather;
    alm_time start, end;
    double strength;      /* The most that it reaches here, from 0 to 1. */
    double precipitation; /* The most that falls meanwhile, in mm/h. */
} alm_spell;

/* The spells from `from` up to `to`, at most 40,000 days later, by start and cut to that span. The
 * first gives what a player will meet, and the second what nature draws before anything is forced
 * or forbidden. Both allocate. */
ALM_API alm_status alm_forecast(alm_coordinator* coordinator, alm_vec3 position, alm_time from,
                                alm_time to, alm_spell* spells, int32_t capacity, int32_t* count,
                                alm_error* error);
ALM_API alm_status alm_natural_spells(alm_coordinator* coordinator, alm_vec3 position,
                                      alm_time from, alm_time to, alm_spell* spells,
                                      int32_t capacity, int32_t* count, alm_error* error);
/* The forecast's first spell of a weather that starts after `from` and before `to`. If there is
 * none, its weather is ALM_NONE and its times are ALM_NO_TIME. Allocates. */
ALM_API alm_status alm_next_spell(alm_coordinator* coordinator, alm_vec3 position, int32_t weather,
                                  alm_time from, alm_time to, alm_spell* spell, alm_error* error);

/* The strikes around a listener from `from` up to `to`, at most a real day at the usual pace later.
 * They fall where the storm is, and all listeners within their reach get the same. Allocates. */
ALM_API alm_status alm_get_strikes(alm_coordinator* coordinator, alm_vec3 listener, alm_time from,
                                   alm_time to, alm_strike* strikes, int32_t capacity,
                                   int32_t* count, alm_error* error);

/* A clip that travels, such as a hurricane. */
typedef struct alm_storm {
    uint32_t size;
    int32_t timeline, clip;
    int32_t weather;   /* What it forces, or ALM_NONE. */
    alm_vec3 center;   /* At height 0. */
    alm_vec3 velocity; /* By its timeline's clock. */
    double radius, eye_radius;
    double wind_speed;
    double strength; /* From 0 to 1, with the clip's fades. */
} alm_storm;

/* Every storm on the map, so that it can be drawn from afar. */
ALM_API alm_status alm_get_storms(alm_coordinator* coordinator, alm_time time, alm_storm* storms,
                                  int32_t capacity, int32_t* count, alm_error* error);

/* ---- Overrides and timelines ----------------------------------------------------------------- */

/* Names a live override. It is never 0, is never used twice, and survives saving and loading. */
typedef uint32_t alm_handle;

#define ALM_MAX_OVERRIDES 256

enum {
    ALM_OVERRIDE_VALUE,  /* `target` is a value (a colour's first), changed by `op` and `amount`. */
    ALM_OVERRIDE_FORCE,  /* `target` is a weather, on at the strength amount[0], from 0 to 1. */
    ALM_OVERRIDE_FORBID, /* `target` is a weather. */
    ALM_OVERRIDE_TIMELINE /* `target` is a timeline, which brings its own fades, region and end. */
};

/* Set, at least and at most take an amount within the value's range. */
enum { ALM_OP_SET, ALM_OP_ADD, ALM_OP_SCALE, ALM_OP_AT_LEAST, ALM_OP_AT_MOST };

/* Something that the game does to the climate. It outranks nature and the calendar, and fades back
 * to them. What it lets fall stays where it fell. An operation on a value of the ground changes the
 * ground, which goes on from there. */
typedef struct alm_override {
    uint32_t size;
    int32_t kind;     /* ALM_OVERRIDE_* */
    int32_t target;   /* ALM_NONE by default, so it must be given. */
    int32_t op;       /* ALM_OP_* */
    double amount[3]; /* 1 by default. Only a colour uses all three. */
    uint64_t owner;   /* A tag of your own, to release a group by. */
    /* Real time, each up to 1e8. It releases itself after its lifetime, unless that is 0. */
    double fade_in_seconds, fade_out_seconds, lifetime_seconds;
    /* It starts as if it had been on for this much game time, up to 40,000 days, with the ground to
     * match. */
    int64_t already_ms;
    int32_t priority;   /* Higher ones apply later, and equal ones in the order pushed. */
    bool ignore_limits; /* It acts in spite of regions' limits, so it can rain in a cave. */
    /* If so, it counts fully within the sphere, and fades out over `blend_distance` outside. */
    bool has_sphere;
    alm_vec3 center;
    double radius, blend_distance;
    double weight; /* How much it counts, from 0 to 1, if `has_weight`; otherwise fully. */
    bool has_weight;
    bool from_server; /* Only in alm_get_overrides(). The game cannot change such a one. */
} alm_override;

ALM_API void alm_override_defaults(alm_override* what, size_t size);

/* `handle` may be null. */
ALM_API alm_status alm_push_override(alm_coordinator* coordinator, const alm_override* what,
                                     alm_handle* handle, alm_error* error);
/* Pushes an ALM_OVERRIDE_TIMELINE with the defaults. */
ALM_API alm_status alm_play_timeline(alm_coordinator* coordinator, int32_t timeline,
                                     alm_handle* handle, alm_error* error);
/* Starts the fade back to nature, and ends a timeline's holds and loops. */
ALM_API alm_status alm_release_override(alm_coordinator* coordinator, alm_handle handle,
                                        alm_error* error);
ALM_API alm_status alm_release_owner(alm_coordinator* coordinator, uint64_t owner,
                                     alm_error* error);
/* For an override that has a sphere. */
ALM_API alm_status alm_move_override(alm_coordinator* coordinator, alm_handle handle,
                                     alm_vec3 center, alm_error* error);

/* These change a live override in place, and may be called in every frame. The first is for a value
 * or a forced weather, and the second for a colour. */
ALM_API alm_status alm_set_override_amount(alm_coordinator* coordinator, alm_handle handle,
                                           double amount, alm_error* error);
ALM_API alm_status alm_set_override_color(alm_coordinator* coordinator, alm_handle handle,
                                          double red, double green, double blue, alm_error* error);
ALM_API alm_status alm_set_override_weight(alm_coordinator* coordinator, alm_handle handle,
                                           double weight, alm_error* error);
/* Clears the ground of all that overrides have done to it up to now, as for a new round. */
ALM_API alm_status alm_forget_past(alm_coordinator* coordinator, alm_error* error);

typedef struct alm_live_override {
    uint32_t size;
    alm_handle handle;
    int64_t started_real_ns;
    int64_t released_real_ns; /* ALM_NO_TIME until it is released. */
    alm_override what;
} alm_live_override;

/* Those that are still in effect, fading ones included, in the order in which they apply. */
ALM_API alm_status alm_get_overrides(const alm_coordinator* coordinator,
                                     alm_live_override* overrides, int32_t capacity, int32_t* count,
                                     alm_error* error);

/* ---- Regions --------------------------------------------------------------------------------- */

/* The pack's regions are 0 up to its region_count. One that the game adds gets a number of its own,
 * which is stale once the region is removed. */
typedef int32_t alm_region;

/* A mask is painted in the editor, so a game cannot add one. It is described by the box around it,
 * at height 0 and of no height, though it counts at all heights. */
enum { ALM_SHAPE_UNBOUND, ALM_SHAPE_SPHERE, ALM_SHAPE_BOX, ALM_SHAPE_POLYGON, ALM_SHAPE_MASK };

/* A polygon's bottom (as a negative) or top, where it has none. */
#define ALM_NO_BOUND 1e12

typedef struct alm_region_def {
    uint32_t size;
    int32_t shape;         /* ALM_SHAPE_* */
    const char* name;      /* Of 1 to 64 bytes, and no other region's. */
    int32_t priority;      /* Higher regions lie over lower ones, and ties go by name. */
    bool enabled;          /* True by default. */
    double blend_distance; /* It fades out over this distance outside its shape. */
    alm_vec3 center;       /* Of a sphere or a box. */
    double radius;
    alm_vec3 box_size; /* Whole edge lengths. */
    /* A box is rolled east side down, pitched north side up, then turned clockwise from above. */
    double yaw, pitch, roll;
    /* A polygon's 3 to 4096 corners, in either winding, with no edges that cross. Their heights are
     * ignored: it reaches from `bottom` to `top` on the up axis, by default without bound. */
    const alm_vec3* points;
    int32_t point_count;
    double bottom, top;
} alm_region_def;

ALM_API void alm_region_def_defaults(alm_region_def* def, size_t size);

/* Gives ALM_NONE for an unknown name. */
ALM_API alm_region alm_find_region(const alm_coordinator* coordinator, const char* name);
/* The name and the points last until the next call on the coordinator. Allocates for a polygon. */
ALM_API alm_status alm_get_region(alm_coordinator* coordinator, alm_region region,
                                  alm_region_def* def, alm_error* error);
/* As a level streams in: adds a region with the climate of the region `like`, which may be a
 * disabled one that the designer made for the purpose. `region` may be null. Allocates. */
ALM_API alm_status alm_add_region(alm_coordinator* coordinator, const alm_region_def* def,
                                  alm_region like, alm_region* region, alm_error* error);
/* Only for added regions. Allocates. */
ALM_API alm_status alm_remove_region(alm_coordinator* coordinator, alm_region region,
                                     alm_error* error);
ALM_API alm_status alm_set_region_enabled(alm_coordinator* coordinator, alm_region region,
                                          bool enabled, alm_error* error);
/* Carries a region along, such as with a ship: puts its centre at a position, and turns it from the
 * way that it was made, as a box is turned. A polygon's centre is the middle of its bounds, at
 * height 0. It takes its ground along, and alm_get_region() still gives it as it was made. */
ALM_API alm_status alm_move_region(alm_coordinator* coordinator, alm_region region,
                                   alm_vec3 position, double yaw, double pitch, double roll,
                                   alm_error* error);
/* Its blend weight at a position, from 0 to 1. */
ALM_API alm_status alm_get_region_weight(alm_coordinator* coordinator, alm_region region,
                                         alm_vec3 position, double* weight, alm_error* error);

/* ---- Places, the calendar and the sky -------------------------------------------------------- */

/* A yearly moment: a fixed date, or a weekday of a month such as the second Sunday of March. */
typedef struct alm_clock_change {
    int32_t month;   /* From 1. */
    int32_t day;     /* From 1; used when `week` is 0. */
    int32_t week;    /* 1 to 4 for the first to fourth such weekday, and -1 for the last. */
    int32_t weekday; /* 0 is Sunday. */
    double hour;     /* On the wall clock as it reads just before the change. */
} alm_clock_change;

/* A spot on the planet and its time zone. Wherever one is passed in below, null is the site. */
typedef struct alm_place {
    uint32_t size;
    bool has_daylight_saving;
    double latitude, longitude; /* North and east. */
    double utc_offset_hours;
    alm_clock_change saving_start, saving_end;
    double saving_shift_hours;
} alm_place;

ALM_API void alm_place_defaults(alm_place* place, size_t size);

ALM_API alm_status alm_get_site(alm_coordinator* coordinator, alm_place* site, alm_error* error);
/* Moves the whole map on the planet. Null moves it back to the project's site. Allocates. */
ALM_API alm_status alm_set_site(alm_coordinator* coordinator, const alm_place* site,
                                alm_error* error);
/* The place whose sun and clock count at a position: a region's own, or else the site. */
ALM_API alm_status alm_get_place(alm_coordinator* coordinator, alm_vec3 position, alm_place* place,
                                 alm_error* error);

/* What a clock and a calendar on the wall show. */
typedef struct alm_date {
    uint32_t size;
    int32_t year, month, day; /* The month and the day count from 1. */
    int32_t hour, minute, second, millisecond;
    /* alm_time_from_date() ignores the rest. */
    int32_t weekday;     /* 0 is Sunday. */
    int32_t day_of_year; /* From 0. */
    int32_t season;
    bool daylight_saving;
    int64_t utc_offset_ms;
    const char* month_name;
    const char* season_name;
} alm_date;

ALM_API alm_status alm_date_from_time(alm_coordinator* coordinator, const alm_place* place,
                                      alm_time time, alm_date* date, alm_error* error);
/* A time in daylight saving's missing hour moves forward by the shift, and a time in the doubled
 * hour is its first occurrence. */
ALM_API alm_status alm_time_from_date(alm_coordinator* coordinator, const alm_place* place,
                                      const alm_date* date, alm_time* time, alm_error* error);

/* ISO 8601, such as "2026-10-31T18:00": the wall clock, unless it ends in Z or an offset.
 * Allocates. */
ALM_API alm_status alm_parse_time(alm_coordinator* coordinator, const alm_place* place,
                                  const char* text, alm_time* time, alm_error* error);
/* Such as "30s", "10m", "1.5h" or "1d", where a day is the planet's. Allocates. */
ALM_API alm_status alm_parse_duration(const alm_pack* pack, const char* text, int64_t* game_ms,
                                      alm_error* error);
/* As in "2026-10-31T18:00:00-05:00", which ALM_TIME_TEXT_SIZE bytes always hold. Allocates. */
#define ALM_TIME_TEXT_SIZE 64
ALM_API alm_status alm_format_time(alm_coordinator* coordinator, const alm_place* place,
                                   alm_time time, char* text, size_t capacity, alm_error* error);

/* A month or a season, on the year without a leap day. */
typedef struct alm_period {
    uint32_t size;
    int32_t first_day; /* From 0. */
    int32_t days;
    const char* name;
} alm_period;

/* Months count from 1, as in dates. Seasons count from 0, and unless the project names them, their
 * names depend on the hemisphere. */
ALM_API alm_status alm_get_month(const alm_pack* pack, int32_t month, alm_period* period,
                                 alm_error* error);
ALM_API alm_status alm_get_season(alm_coordinator* coordinator, const alm_place* place,
                                  int32_t season, alm_period* period, alm_error* error);

enum { ALM_DAY_NORMAL, ALM_DAY_POLAR_DAY, ALM_DAY_POLAR_NIGHT };

/* The sun's events on one wall-clock date. Any but noon may be ALM_NO_TIME, and far from the
 * equator an evening's event may fall on the next date. */
typedef struct alm_sun_day {
    uint32_t size;
    int32_t state; /* ALM_DAY_* */
    alm_time sunrise, noon, sunset;
    alm_time civil_dawn, civil_dusk;               /* The sun's centre is 6 degrees down, */
    alm_time nautical_dawn, nautical_dusk;         /* 12, */
    alm_time astronomical_dawn, astronomical_dusk; /* and 18. */
} alm_sun_day;

/* For the date on which `time` falls. */
ALM_API alm_status alm_get_sun_day(alm_coordinator* coordinator, const alm_place* place,
                                   alm_time time, alm_sun_day* day, alm_error* error);
/* When the sun first passes a geometric elevation, upward and downward, from `from` up to `to`; or
 * ALM_NO_TIME. For a golden hour, ask for 6 degrees. */
ALM_API alm_status alm_get_sun_crossings(alm_coordinator* coordinator, const alm_place* place,
                                         double elevation, alm_time from, alm_time to,
                                         alm_time* rise, alm_time* set, alm_error* error);

typedef struct alm_moon {
    uint32_t size;
    const char* name;
    double elevation, azimuth; /* Geometric, and clockwise from north. */
    alm_vec3 direction;        /* Of length 1, toward it. */
    double phase;              /* From 0 to 1: 0 is new, and 0.5 full. */
    double diameter;           /* Its mean apparent one. */
} alm_moon;

/* A star dome turns westward about `pole` by `angle`, which is the local sidereal time. */
typedef struct alm_stars {
    uint32_t size;
    alm_vec3 pole; /* Of length 1, toward the sky's north pole. */
    double angle;
} alm_stars;

/* At ALM_NOW, both follow a held time of day. */
ALM_API alm_status alm_get_moon(alm_coordinator* coordinator, const alm_place* place, alm_time time,
                                int32_t index, alm_moon* moon, alm_error* error);
ALM_API alm_status alm_get_stars(alm_coordinator* coordinator, const alm_place* place,
                                 alm_time time, alm_stars* stars, alm_error* error);

/* ---- Samplers for other threads -------------------------------------------------------------- */

/* One thread's caches over a coordinator's world. Any number of samplers may read it at once, with
 * no locks, while the coordinator is read too. They must not while it is changed: by a call that
 * moves a clock, changes an override, the story, a region or the site, loads, swaps or applies
 * changes, or opens, feeds or closes a link. */
typedef struct alm_sampler alm_sampler;

/* Only the two sizes in `options` count, and it may be null. Allocates. */
ALM_API alm_status alm_create_sampler(const alm_coordinator* coordinator,
                                      const alm_options* options, alm_sampler** sampler,
                                      alm_error* error);
/* Takes null. A sampler that outlives its coordinator keeps the world as it was. */
ALM_API void alm_destroy_sampler(alm_sampler* sampler);

/* Each gives the same bits as its namesake above. */
ALM_API alm_status alm_sampler_sample(alm_sampler* sampler, const alm_query* query,
                                      alm_climate* climate, alm_error* error);
ALM_API alm_status alm_sampler_sample_batch(alm_sampler* sampler, const alm_batch* batch,
                                            double* results, size_t capacity, alm_error* error);
ALM_API alm_status alm_sampler_sample_water(alm_sampler* sampler, const alm_vec3* positions,
                                            int32_t position_count, alm_water* waters,
                                            int32_t capacity, int32_t* count, alm_error* error);
ALM_API alm_status alm_sampler_forecast(alm_sampler* sampler, alm_vec3 position, alm_time from,
                                        alm_time to, alm_spell* spells, int32_t capacity,
                                        int32_t* count, alm_error* error);

/* ---- Servers and clients --------------------------------------------------------------------- */

/* A client tells the server its alm_get_server_revision(), and the server sends it the changes
 * since then. Messages may be lost, late or repeated: the next one to arrive makes up for it. */

/* Rises with each change that clients should hear of. Both give 0 for null. */
ALM_API int64_t alm_get_revision(const alm_coordinator* coordinator);
/* The server's, as far as this client has heard; 0 if it has heard nothing. */
ALM_API int64_t alm_get_server_revision(const alm_coordinator* coordinator);
/* The clocks and what has changed since a revision; since 0, all that a joiner needs. Added regions
 * are left out. The buffer is as for alm_save(). Allocates. */
ALM_API alm_status alm_get_changes(alm_coordinator* coordinator, int64_t since, void* buffer,
                                   size_t capacity, size_t* byte_count, alm_error* error);
/* The client's own observers, overrides and handles stay, and no event is repeated. A message that
 * is stale, or follows one that was lost, changes nothing and is no error. One from a server with
 * another pack or climate model is ALM_ERROR_DATA. Allocates. */
ALM_API alm_status alm_apply_changes(alm_coordinator* coordinator, const void* bytes,
                                     size_t byte_count, alm_error* error);
/* Drops the server's overrides. Call it before joining another server, or one that has restarted.
 */
ALM_API alm_status alm_leave_server(alm_coordinator* coordinator, alm_error* error);

/* ---- Saving ---------------------------------------------------------------------------------- */

/* The clocks and all that the game did, but for added regions, which their levels bring. It loads
 * on any platform. `byte_count` receives the size even when the buffer is too small
 * (ALM_ERROR_FULL); a null buffer of capacity 0 only asks for it. Allocates. */
ALM_API alm_status alm_save(alm_coordinator* coordinator, void* buffer, size_t capacity,
                            size_t* byte_count, alm_error* error);
/* The pack may have changed since. Each thing that it no longer has gives a warning, and values
 * then fade from the saved ones. `warning_count` may be null. Allocates. */
ALM_API alm_status alm_load(alm_coordinator* coordinator, const void* bytes, size_t byte_count,
                            int32_t* warning_count, alm_error* error);
/* Goes on with another pack, as when the designer exports while the game runs. The clocks,
 * observers, samplers, overrides, added regions and their handles all stay; warnings and fades are
 * as for alm_load(). Indices may change, so look names up again. Allocates. */
ALM_API alm_status alm_swap_pack(alm_coordinator* coordinator, const alm_pack* pack,
                                 int32_t* warning_count, alm_error* error);
/* A warning of the last load or swap that succeeded, or null if there is no such one. */
ALM_API const char* alm_get_load_warning(const alm_coordinator* coordinator, int32_t index);

/* ---- The live link --------------------------------------------------------------------------- */

/* Lets the editor watch and tune a running game. The game carries the bytes, over TCP to
 * 127.0.0.1:PORT or a WebSocket to ws://127.0.0.1:PORT/CODE. CODE is what the editor shows, and
 * PORT is the number that it starts with. A library built with ALMANAC_LIVE_LINK off opens no link.
 */

/* The owner of the weather that the editor forces. */
#define ALM_LINK_OWNER UINT64_MAX

/* Call it for each new connection. The editor shows the game by `name`. Allocates. */
ALM_API alm_status alm_open_link(alm_coordinator* coordinator, const char* code, const char* name,
                                 alm_error* error);
/* Call it when the connection ends. It releases the weather that the editor forced, and starts a
 * clock that the editor stopped. With no link open it does nothing. */
ALM_API alm_status alm_close_link(alm_coordinator* coordinator, alm_error* error);
/* Takes what has arrived, in pieces of any size. It changes the world as the editor asks, so no
 * sampler may read meanwhile. ALM_ERROR_DATA means that the editor refused the game, or that the
 * bytes are unreadable; the link is then closed. Allocates. */
ALM_API alm_status alm_link_receive(alm_coordinator* coordinator, const void* bytes,
                                    size_t byte_count, alm_error* error);
/* The pack of the editor's latest edit, to load and swap in; or no bytes. The buffer is as for
 * alm_save(), and what has been written to one is not given again. */
ALM_API alm_status alm_link_take_pack(alm_coordinator* coordinator, void* buffer, size_t capacity,
                                      size_t* byte_count, alm_error* error);
/* Likewise, what to send to the editor. There is one message after opening, and one for each of the
 * editor's, so ask after receiving and swapping. Allocates. */
ALM_API alm_status alm_link_take_message(alm_coordinator* coordinator, void* buffer,
                                         size_t capacity, size_t* byte_count, alm_error* error);
/* What the editor calls the owner of overrides, such as a quest. The latest 4096 names are kept,
 * each cut to 64 bytes, and an empty one takes a name away. No link need be open. Allocates. */
ALM_API alm_status alm_name_owner(alm_coordinator* coordinator, uint64_t owner, const char* name,
                                  alm_error* error);
/* Likewise for an observer, on the editor's map. */
ALM_API alm_status alm_name_observer(alm_coordinator* coordinator, alm_observer observer,
                                     const char* name, alm_error* error);

#ifdef __cplusplus
}
#endif

#endif
