#include "runtime/timeline/storm.h"

#include "runtime/base/math.h"
#include "runtime/base/ranges.h"

namespace almanac {

const StormTable& stormOf(const TimelineTable& timeline, std::size_t clip) {
    return *ranges::lower_bound(timeline.storms, clip, {}, &StormTable::clip);
}

ActiveStorm placeStorm(const Clip& clip, const StormTable& table, double msIntoClip) {
    const Storm& storm = *clip.storm;
    ActiveStorm active{.clip = table.clip,
                       .weather = clip.force,
                       .center = storm.path.back(),
                       .radius = storm.radius,
                       .eyeRadius = storm.eyeRadius,
                       .windSpeed = storm.windSpeed};
    const double metresPerMs =
        table.distances.back() / static_cast<double>(std::max<std::int64_t>(clip.lengthMs, 1));
    const double travelled = std::max(msIntoClip, 0.0) * metresPerMs;
    const auto ahead = ranges::upper_bound(table.distances, travelled);
    if (ahead != table.distances.end()) {
        const auto point = static_cast<std::size_t>(ahead - table.distances.begin());
        const double behind = table.distances[point - 1];
        const Vec2 heading = (storm.path[point] - storm.path[point - 1]) * (1 / (*ahead - behind));
        active.center = storm.path[point - 1] + heading * (travelled - behind);
        active.velocity = heading * (metresPerMs * secondMs);
    }
    return active;
}

StormReach stormReach(const ActiveStorm& storm, Vec2 point) {
    const Vec2 offset = point - storm.center;
    const double distance = std::sqrt(dot(offset, offset));
    StormReach reach{blendWeight(distance - 0.6 * storm.radius, 0.4 * storm.radius)};
    if (storm.eyeRadius > 0) {
        reach.beyondEye = math::smoothstep((distance / storm.eyeRadius - 0.7) / 0.6);
    }
    return reach;
}

// A modified Rankine vortex: it turns as a solid within the eye wall, and outside it the speed
// falls with the root of the distance. Surface winds cross the circles by about 20 degrees.
Vec2 stormWind(const ActiveStorm& storm, Vec2 point, bool northern) {
    const Vec2 offset = point - storm.center;
    const double distance = std::sqrt(dot(offset, offset));
    if (distance <= 0) {
        return {};
    }
    const double wall = std::max(1.3 * storm.eyeRadius, 0.15 * storm.radius);
    const double speed =
        storm.windSpeed * (distance < wall ? distance / wall : std::sqrt(wall / distance));
    const Vec2 outward = offset * (1 / distance);
    const Vec2 around = Vec2{outward.z, -outward.x} * (northern ? 1 : -1);
    return (around * 0.9397 - outward * 0.342) * speed;
}

} // namespace almanac
