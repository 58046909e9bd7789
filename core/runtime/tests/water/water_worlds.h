#pragma once

#include "runtime/tests/support/test_world.h"
#include "runtime/water/water_sampler.h"

namespace almanac::testing {

/// An island 2 km across in an ocean. Its lake, which has an islet, drains east to the sea.
inline const std::string islandWaters = R"("water": {"bodies": [
    {"id": "islet", "kind": "island", "outline": [[-20, -20], [20, -20], [20, 20], [-20, 20]]},
    {"id": "tarn", "kind": "lake", "level": 20, "depth": 6, "shelf": 30,
     "outline": [[-200, 0], [0, -200], [200, 0], [0, 200]]},
    {"id": "sea", "kind": "ocean", "level": -2, "gauge": [3000, 0],
     "outline": [[-1000, 0], [0, -1000], [1000, 0], [0, 1000]]},
    {"id": "beck", "kind": "river", "depth": 2, "course": [
      {"at": [180, 0], "height": 20}, {"at": [400, 0], "height": 16, "speed": 2},
      {"at": [600, 0], "height": 12, "width": 30, "speed": 3}, {"at": [800, 0], "height": 8},
      {"at": [900, 90], "height": 2}, {"at": [1100, 60], "height": -2, "width": 40}]}],
    "whirlpools": [{"id": "maw", "center": [0, 2000], "radius": 90, "pull": 3, "spin": 4}]})";

/// With a west wind of this speed, and more members for the one region's climate.
inline doc::Document windyIsland(double windSpeed, const std::string& climate = "",
                                 const std::string& members = "") {
    return documentOf(islandWaters + members +
                      R"(, "clock": {"start": "2026-06-01T12:00"}, "regions": [{"id": "world",
                         "climate": {"wind_direction": 270, "wind_speed": )" +
                      std::to_string(windSpeed) + climate + "}}]");
}

inline const SeaState& seaOf(Coordinator& game, std::string_view body) {
    return game.water().state(game.pack().findWaterBody(body).value());
}

inline double lengthOf(Vec2 vector) { return std::sqrt(dot(vector, vector)); }

} // namespace almanac::testing
