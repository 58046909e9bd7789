#include "runtime/base/math.h"
#include "runtime/c_api/call.h"

#include <cstdio>

namespace almanac::c_api {

static_assert(ALM_DRIFT_PERIOD == driftPeriodMetres);
static_assert(ALM_SOURCE_RESPONSE == static_cast<int>(Explanation::Source::Response));

namespace {

bool readQuery(WorldCall& call, const alm_query* passed, Query& query) {
    alm_query given = defaultsOf(alm_query_defaults);
    if (!call.read("query", passed, given)) {
        return false;
    }
    query = {.time = given.time, .shelter = given.shelter, .ground = given.ground};
    return call.time("query.time", query.time) &&
           call.position("query.position", given.position, query.position) &&
           call.range("query.shelter", query.shelter, 0, 1);
}

bool checkIndices(Call& call, const char* place, const std::int32_t* indices, std::int32_t count,
                  std::size_t limit) {
    return call.array(place, indices, count) &&
           std::all_of(indices, indices + count,
                       [&](std::int32_t index) { return call.index(place, index, limit); });
}

bool checkBatch(Call& call, const Catalog& catalog, const alm_batch& batch, const double* results,
                std::size_t capacity) {
    if (!call.array("batch.positions", batch.positions, batch.point_count) ||
        !checkIndices(call, "batch.values", batch.values, batch.value_count,
                      catalog.needsGround.size()) ||
        !checkIndices(call, "batch.weathers", batch.weathers, batch.weather_count,
                      catalog.model().weathers.size())) {
        return false;
    }
    const auto needed = static_cast<std::uint64_t>(
        batch.point_count * (std::int64_t{batch.value_count} + batch.weather_count));
    if (needed > capacity) {
        return call.fail(ALM_ERROR_FULL, "capacity", "The results do not fit.",
                         "Make room for point_count * (value_count + weather_count) doubles.");
    }
    return needed == 0 || call.given("results", results);
}

bool readPoint(WorldCall& call, const char* place, const alm_batch& batch, std::size_t point,
               Vec3& position) {
    return call.position(place, batch.positions[point], position) &&
           (!batch.shelters || call.range(place, batch.shelters[point], 0, 1));
}

/// Turns points from `first` on into map space, and says how many it could.
std::size_t readPoints(WorldCall& call, const alm_batch& batch, std::size_t first,
                       std::span<Vec3> positions) {
    for (std::size_t count = 0; count < positions.size(); ++count) {
        if (!readPoint(call, "", batch, first + count, positions[count])) {
            // Naming each point beforehand would cost more than sampling it.
            std::array<char, 40> place{};
            std::snprintf(place.data(), place.size(), "batch, point %zu", first + count);
            readPoint(call, place.data(), batch, first + count, positions[count]);
            return count;
        }
    }
    return positions.size();
}

void runBatch(WorldCall& call, Sampler& sampler, const alm_batch& batch, double* results) {
    std::array<Vec3, 256> room;
    Batch part{.channels = {batch.values, static_cast<std::size_t>(batch.value_count)},
               .weathers = {batch.weathers, static_cast<std::size_t>(batch.weather_count)}};
    const auto total = static_cast<std::size_t>(batch.point_count);
    for (std::size_t first = 0; first < total; first += room.size()) {
        const std::span positions = std::span(room).first(std::min(room.size(), total - first));
        part.positions = positions.first(readPoints(call, batch, first, positions));
        if (batch.shelters) {
            part.shelters = {batch.shelters + first, positions.size()};
        }
        sampler.sample(batch.time, part, results + first * part.rowSize());
        if (part.positions.size() < positions.size()) {
            return;
        }
    }
}

double itemOrNan(const double* items, std::int32_t count, std::int32_t index) {
    return items && index >= 0 && index < count ? items[index] : notANumber;
}

template <class Owner>
alm_status samplePoint(Owner* owner, const alm_query* query, alm_climate* climate,
                       alm_error* error) {
    return withReader(owner, error, [&](WorldCall& call, const Reader& reader) {
        Query read;
        if (readQuery(call, query, read) && call.sized("climate", climate)) {
            put(climate, keepClimate(reader.catalog, reader.sampler.sample(read), reader.sampled));
        }
    });
}

template <class Owner>
alm_status sampleBatch(Owner* owner, const alm_batch* passed, double* results, std::size_t capacity,
                       alm_error* error) {
    return withReader(owner, error, [&](WorldCall& call, const Reader& reader) {
        alm_batch batch = defaultsOf(alm_batch_defaults);
        if (call.read("batch", passed, batch) && call.time("batch.time", batch.time) &&
            checkBatch(call, reader.catalog, batch, results, capacity)) {
            runBatch(call, reader.sampler, batch, results);
        }
    });
}

} // namespace

alm_climate keepClimate(const Catalog& catalog, const Sample& sample, Sample& kept) {
    kept = sample;
    const Vec3 upwind = fromC(catalog.direction({0, kept[channel::WindDirection]}));
    return {.size = sizeof(alm_climate),
            .value_count = static_cast<std::int32_t>(kept.values.size()),
            .weather_count = static_cast<std::int32_t>(kept.weathers.size()),
            .values = kept.values.data(),
            .weathers = kept.weathers.data(),
            .sun_direction =
                catalog.direction({kept[channel::SunElevation], kept[channel::SunAzimuth]}),
            .moon_direction =
                catalog.direction({kept[channel::MoonElevation], kept[channel::MoonAzimuth]}),
            .wind_velocity = toC(upwind * -kept[channel::WindSpeed])};
}

extern "C" {

double alm_climate_value(const alm_climate* climate, int32_t value) {
    return climate ? itemOrNan(climate->values, climate->value_count, value) : notANumber;
}

double alm_climate_weather(const alm_climate* climate, int32_t weather) {
    return climate ? itemOrNan(climate->weathers, climate->weather_count, weather) : notANumber;
}

void alm_query_defaults(alm_query* query, size_t size) {
    writeDefaults(query, size, {.ground = true, .time = ALM_NOW});
}

alm_status alm_sample(alm_coordinator* coordinator, const alm_query* query, alm_climate* climate,
                      alm_error* error) {
    return samplePoint(coordinator, query, climate, error);
}

alm_status alm_sampler_sample(alm_sampler* sampler, const alm_query* query, alm_climate* climate,
                              alm_error* error) {
    return samplePoint(sampler, query, climate, error);
}

alm_status alm_prefetch(alm_coordinator* coordinator, alm_vec3 position, alm_time time,
                        alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        Vec3 onMap;
        if (call.position("position", position, onMap) && call.time("time", time)) {
            coordinator->core.sampler().sample({time, onMap});
            coordinator->core.sampler().windDrift(time);
        }
    });
}

void alm_batch_defaults(alm_batch* batch, size_t size) {
    writeDefaults(batch, size, {.time = ALM_NOW});
}

alm_status alm_sample_batch(alm_coordinator* coordinator, const alm_batch* batch, double* results,
                            size_t capacity, alm_error* error) {
    return sampleBatch(coordinator, batch, results, capacity, error);
}

alm_status alm_sampler_sample_batch(alm_sampler* sampler, const alm_batch* batch, double* results,
                                    size_t capacity, alm_error* error) {
    return sampleBatch(sampler, batch, results, capacity, error);
}

alm_status alm_get_wind_drift(alm_coordinator* coordinator, alm_time time, alm_vec3* drift,
                              alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        const bool now = time == ALM_NOW;
        if (!call.time("time", time) || !call.given("drift", drift)) {
            return;
        }
        Coordinator& core = coordinator->core;
        const Vec2 onMap = now ? core.windDrift() : core.sampler().windDrift(time);
        const auto [x, y, z] = coordinator->space().directionToEngine({onMap.x, 0, onMap.z});
        *drift = {math::wrap(x, driftPeriodMetres), math::wrap(y, driftPeriodMetres),
                  math::wrap(z, driftPeriodMetres)};
    });
}

alm_status alm_explain(alm_coordinator* coordinator, const alm_query* query, int32_t value,
                       alm_explanation* steps, int32_t capacity, int32_t* count, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        Query read;
        if (!readQuery(call, query, read) ||
            !call.index("value", value, coordinator->catalog->needsGround.size()) ||
            !call.list(steps, capacity, count)) {
            return;
        }
        coordinator->explanation =
            coordinator->core.sampler().explain(read, static_cast<Channel>(value));
        writeList(coordinator->explanation, steps, capacity, count, [](const Explanation& step) {
            return alm_explanation{sizeof(alm_explanation),
                                   static_cast<std::int32_t>(step.source),
                                   step.id.c_str(),
                                   static_cast<std::uint32_t>(step.index),
                                   step.weight,
                                   step.value};
        });
    });
}

} // extern "C"

} // namespace almanac::c_api
