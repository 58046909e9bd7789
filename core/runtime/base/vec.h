#pragma once

#include <array>

namespace almanac {

/// A point seen from above. In map space both parts are metres.
struct Vec2 {
    double x = 0;
    double z = 0;

    bool operator==(const Vec2&) const = default;
};

/// In map space: metres, +Y up, right-handed; -Z is north and +X east before the north offset.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vec3&) const = default;
};

/// Linear red, green and blue.
using Rgb = std::array<double, 3>;

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.z * factor}; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.z * b.z; }

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator*(Vec3 a, double factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec2 fromAbove(Vec3 point) { return {point.x, point.z}; }

} // namespace almanac
