#pragma once

#include "render/stage/terrain.h"

namespace almanac::render {

/// Half the size of the paved square, which is centred on the origin.
constexpr vec2 squareHalf{19, 14};
/// The middle of the open porch's floor, and half its size.
constexpr vec2 porchCenter{9, -10.5F};
constexpr vec2 porchHalf{5, 3};

struct Village {
    Mesh buildings; ///< All that gives shelter.
    Mesh details;
    std::vector<vec3> lamps;
    std::vector<vec3> plots; ///< The x, z and radius of each circle in which nothing grows.

    bool isClear(vec2 at, float margin) const;
};

Village makeVillage(const Terrain& terrain);

/// A horse and cart, facing +z. A vertex's uv is the (y, z) of the axle or hip that it turns on.
Mesh makeCart();

struct CartPose {
    vec3 position;
    float yawDegrees;
    float wheelRadians;
};

/// The cart goes round the well, once in 48 s.
CartPose cartPose(double realSeconds);

} // namespace almanac::render
