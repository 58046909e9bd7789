#pragma once

#include "almanac/almanac.h"
#include "authoring/compile/compile.h"
#include "authoring/templates/templates.h"
#include "testing/testing.h"

#include <algorithm>

/// Calls a C function with an error of its own, and fails the test with that error's text.
#define MUST(function, ...)                                                                        \
    do {                                                                                           \
        alm_error mustError{};                                                                     \
        const alm_status mustStatus = function(__VA_ARGS__, &mustError);                           \
        QVERIFY2(mustStatus == ALM_OK,                                                             \
                 qPrintable(QString(#function " %1: %2").arg(mustError.place, mustError.cause)));  \
    } while (false)

namespace almanac::games {

using Bytes = std::vector<std::uint8_t>;

inline doc::Document project(std::string_view name = "sample") {
    const auto all = doc::templates();
    const auto found = std::ranges::find(all, name, &doc::Template::name);
    return doc::documentFrom(found == all.end() ? all.front() : *found);
}

/// A default of the C API.
template <class Struct> Struct defaults(void (*fill)(Struct*, std::size_t)) {
    Struct filled;
    fill(&filled, sizeof filled);
    return filled;
}

/// A pack and a coordinator, as a game holds them.
struct Game {
    explicit Game(const doc::Document& document = project()) : bytes(*doc::compilePack(document)) {
        alm_load_pack(bytes.data(), bytes.size(), &pack, nullptr);
        alm_create_coordinator(pack, nullptr, &world, nullptr);
    }
    ~Game() {
        alm_destroy_pack(pack);
        alm_destroy_coordinator(world);
    }
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    alm_time time(const char* text) const {
        alm_time parsed = ALM_NO_TIME;
        alm_parse_time(world, nullptr, text, &parsed, nullptr);
        return parsed;
    }

    /// NaN if anything fails.
    double observed(const char* value) const {
        alm_climate climate = ALM_STRUCT(alm_climate);
        alm_get_observed(world, &climate, nullptr);
        return alm_climate_value(&climate, alm_find_value(pack, value));
    }

    double at(alm_vec3 position, const char* value, alm_time time = ALM_NOW) const {
        alm_query query = defaults(alm_query_defaults);
        query.position = position;
        query.time = time;
        alm_climate climate = ALM_STRUCT(alm_climate);
        alm_sample(world, &query, &climate, nullptr);
        return alm_climate_value(&climate, alm_find_value(pack, value));
    }

    alm_override setting(const char* value, double amount) const {
        alm_override what = defaults(alm_override_defaults);
        what.target = alm_find_value(pack, value);
        what.amount[0] = amount;
        return what;
    }

    std::vector<alm_event> events(std::int32_t kind) const {
        std::vector<alm_event> found;
        alm_event event = ALM_STRUCT(alm_event);
        for (int index = 0; alm_get_event(world, index, &event, nullptr) == ALM_OK; ++index) {
            if (event.kind == kind) {
                found.push_back(event);
            }
        }
        return found;
    }

    Bytes save() const {
        std::size_t size = 0;
        alm_save(world, nullptr, 0, &size, nullptr);
        Bytes saved(size);
        alm_save(world, saved.data(), size, &size, nullptr);
        return saved;
    }

    Bytes bytes;
    alm_pack* pack = nullptr;
    alm_coordinator* world = nullptr;
};

} // namespace almanac::games
