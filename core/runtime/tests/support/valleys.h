#pragma once

#include "runtime/tests/support/test_world.h"

/// A mild land with a frozen valley to its east, and one with snowy winters to its west.
namespace almanac::testing::valleys {

constexpr Vec3 mild{};
constexpr Vec3 frozen{20'000, 0, 0};
constexpr Vec3 snowy{-20'000, 0, 0};
constexpr Vec3 stormy{0, 0, 9000};
constexpr Vec3 cave{100, 0, 9000};

/// The project's members, with more timelines or other members after them.
inline std::string members(const std::string& timelines = "", const std::string& more = "") {
    return R"("seed": 3, "clock": {"start": "2027-01-10T06:00"}, "values": [{"id": "pollen"}],
    "weathers": [
      {"id": "rain", "layer": "wet", "hours": [2, 8],
       "effects": {"precipitation": {"set": 3}, "cloud_cover": {"at_least": 0.9},
                   "temperature": {"add": -1}}},
      {"id": "thunder", "effects": {"thunder_rate": {"set": 10}}}],
    "regions": [
      {"id": "world", "climate": {"temperature": 11, "humidity": 0.7, "cloud_cover": 0.3}},
      {"id": "frozen", "priority": 1, "blend_distance": 200, "climate": {"temperature": -10},
       "shape": {"box": {"center": [20000, 0, 0], "size": [20000, 4000, 20000]}}},
      {"id": "snowy", "priority": 1, "blend_distance": 200, "chances": {"rain": 0.1},
       "shape": {"sphere": {"center": [-20000, 0, 0], "radius": 3000}},
       "climate": {"temperature": {"year": [["01-15", -10], ["07-15", 15]]}}},
      {"id": "stormy", "priority": 1, "chances": {"thunder": 1, "rain": 1},
       "shape": {"sphere": {"center": [0, 0, 9000], "radius": 300}}},
      {"id": "cave", "priority": 2, "shape": {"box": {"center": [100, 0, 9000], "size": [4, 4, 12]}},
       "limits": {"precipitation": {"at_most": 0}, "thunder_rate": {"at_most": 0}}}],
    "timelines": [
      {"id": "festival", "start": "2027-01-20T06:00", "clips": [{"length": 86400, "fade_in": 600,
       "fade_out": 600, "effects": {"cloud_cover": {"set": 0.15}, "temperature": {"set": 20}}}]},
      {"id": "blizzard", "start": "2027-02-01T00:00", "clips": [{"length": 43200, "fade_in": 600,
       "fade_out": 600, "effects": {"precipitation": {"set": 8}},
       "storm": {"radius": 3000, "path": [[14000, 0], [26000, 0]]}}]})" +
           timelines + "]" + more;
}

inline const PackPtr& pack() {
    static const PackPtr built = packOf(members());
    return built;
}

inline Override within(Override what, Vec3 center, double radius, double blendMetres = 0) {
    what.sphere = {center, radius, blendMetres};
    return what;
}

inline Override forcedRain() { return {.kind = Override::Kind::Force, .amount = {1}}; }

/// Plays an override for some game hours, at the usual pace of one a real minute.
inline void playFor(Coordinator& game, const Override& what, double hours) {
    const Handle handle = game.push(what);
    game.advance(realSeconds(60 * hours));
    game.release(handle);
}

inline double snowAt(Coordinator& game, Vec3 position) {
    return game.sample(position)[channel::SnowDepth];
}

} // namespace almanac::testing::valleys
