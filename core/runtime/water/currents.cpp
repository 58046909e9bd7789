#include "runtime/water/currents.h"

#include "runtime/model/noise.h"

namespace almanac {

namespace {

/// A coordinate's place in the lattice, with the weight of the next node and how fast it grows.
struct Lattice {
    explicit Lattice(double x) : node(static_cast<std::uint64_t>(floorToInt(x))) {
        const double t = x - static_cast<double>(floorToInt(x));
        weight = t * t * t * (10 + t * (6 * t - 15));
        growth = 30 * t * t * (1 - t) * (1 - t);
    }

    std::uint64_t node;
    double weight;
    double growth;
};

Vec2 noiseSlope(Hash key, Vec2 point, double time) {
    const Lattice x(point.x);
    const Lattice z(point.z);
    const Lattice t(time);
    const Hash before = mix(key, t.node);
    const Hash after = mix(key, t.node + 1);
    const auto corner = [&](std::uint64_t east, std::uint64_t south) {
        const std::uint64_t cell = ((x.node + east) << 32U) + z.node + south;
        return math::lerp(signedUniform(mix(before, cell)), signedUniform(mix(after, cell)),
                          t.weight);
    };
    const double a = corner(0, 0);
    const double b = corner(1, 0);
    const double c = corner(0, 1);
    const double d = corner(1, 1);
    return {math::lerp(b - a, d - c, z.weight) * x.growth,
            math::lerp(c - a, d - b, x.weight) * z.growth};
}

} // namespace

Vec2 wanderingCurrent(Hash key, Vec2 point, double time) {
    // One lattice is still at its nodes and shows its rows; a second lies askew over it.
    constexpr Vec2 askew{0.8, 0.6};
    constexpr Vec2 across{-0.6, 0.8};
    const Vec2 turned = Vec2{dot(askew, point), dot(across, point)} * 1.3 + Vec2{0.37, 0.61};
    const Vec2 second = noiseSlope(~key, turned, time + 0.5);
    const Vec2 slope = noiseSlope(key, point, time) + askew * second.x + across * second.z;
    constexpr double scale = 0.66; // Brings the root mean square of the speed to 1.
    return Vec2{-slope.z, slope.x} * scale;
}

Vec2 whirlpoolCurrent(const Whirlpool& whirlpool, Vec2 point) {
    const Vec2 out = (point - whirlpool.center) * (1 / whirlpool.radius);
    if (!(dot(out, out) < 1)) {
        return {};
    }
    // r (1 - r)^2 has its greatest value, 4/27, at r = 1/3.
    const double left = 1 - std::sqrt(dot(out, out));
    return (Vec2{-out.z, out.x} * whirlpool.spin - out * whirlpool.pull) * (6.75 * left * left);
}

} // namespace almanac
