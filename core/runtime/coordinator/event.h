#pragma once

#include "runtime/model/sample.h"

namespace almanac {

struct Event {
    enum class Kind : std::uint8_t {
        Sunrise,
        Sunset,
        Season,       ///< `index` is the season that begins.
        WeatherStart, ///< `index` is the weather.
        WeatherEnd,
        Strike,
        RegionEntered, ///< `index` is the region.
        RegionLeft,
    };
    Kind kind = Kind::Sunrise;
    GameTime time = 0;
    std::size_t index = 0;
    Strike strike{};
    int flashes = 0; ///< How many times a strike may light up; see FlashLimiter.

    bool operator==(const Event&) const = default;
};

} // namespace almanac
