#pragma once

#include "runtime/base/vec.h"
#include "runtime/sky/sky.h"

namespace almanac {

struct Sunlight {
    double lux = 0;     ///< Sun and sky together, on level ground.
    Rgb color{1, 1, 1}; ///< Its largest part is 1.
};

/// Under a clear sky, twilight included. Computed once an instant.
Sunlight clearSunlight(const SunView& sun, double siteElevationMetres);

/// The same light under cloud and haze (fog and dust, as extinction per km). Computed for every
/// point, so it keeps to a few multiplications.
Sunlight veiledSunlight(const Sunlight& clear, double cloudCover, double hazePerKm);

} // namespace almanac
