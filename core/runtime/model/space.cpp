#include "runtime/model/space.h"

#include "runtime/base/math.h"

namespace almanac {

namespace {

/// 0, 1 or 2 for x, y or z.
std::size_t axisLine(Axis axis) { return static_cast<std::size_t>(axis) / 2; }

/// Subtracting from zero never gives a negative zero, which would show in saved files.
double signedFor(Axis axis, double amount) {
    return static_cast<std::size_t>(axis) % 2 == 0 ? amount : 0 - amount;
}

} // namespace

Vec3 Space::toMap(Vec3 enginePosition) const {
    return directionToMap(enginePosition - origin) * metresPerUnit;
}

Vec3 Space::toEngine(Vec3 mapPosition) const {
    const Vec3 metres = directionToEngine(mapPosition);
    return origin +
           Vec3{metres.x / metresPerUnit, metres.y / metresPerUnit, metres.z / metresPerUnit};
}

Vec3 Space::directionToMap(Vec3 engineDirection) const {
    const std::array parts{engineDirection.x, engineDirection.y, engineDirection.z};
    const auto along = [&parts](Axis axis) { return signedFor(axis, parts[axisLine(axis)]); };
    return {along(east), along(up), 0 - along(north)};
}

Vec3 Space::directionToEngine(Vec3 mapDirection) const {
    std::array<double, 3> parts{};
    parts[axisLine(east)] = signedFor(east, mapDirection.x);
    parts[axisLine(up)] = signedFor(up, mapDirection.y);
    parts[axisLine(north)] = signedFor(north, 0 - mapDirection.z);
    return {parts[0], parts[1], parts[2]};
}

Vec3 Space::join(Vec2 level, double upCoordinate) const {
    switch (axisLine(up)) {
    case 0:
        return {upCoordinate, level.x, level.z};
    case 1:
        return {level.x, upCoordinate, level.z};
    default:
        return {level.x, level.z, upCoordinate};
    }
}

Vec2 Space::level(Vec3 enginePosition) const {
    return {axisLine(up) == 0 ? enginePosition.y : enginePosition.x,
            axisLine(up) == 2 ? enginePosition.y : enginePosition.z};
}

double Space::upCoordinate(Vec3 enginePosition) const {
    return std::array{enginePosition.x, enginePosition.y, enginePosition.z}[axisLine(up)];
}

Vec3 mapDirection(double azimuth, double elevation, double northOffset) {
    const math::SinCos around = math::sinCos(azimuth + northOffset);
    const math::SinCos above = math::sinCos(elevation);
    return {around.sin * above.cos, above.sin, 0 - around.cos * above.cos};
}

} // namespace almanac
