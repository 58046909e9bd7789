#include "authoring/boats/fleet.h"

#include "runtime/base/math.h"

#include <algorithm>
#include <utility>

namespace almanac::boats {

namespace {

constexpr double stepSeconds = static_cast<double>(Fleet::stepNs) / realSecondNs;
/// A drifting hull makes this share of the wind's speed through the water.
constexpr double leeway = 0.03;

double lengthOf(Vec2 vector) { return std::sqrt(dot(vector, vector)); }
Vec3 unit(Vec3 vector) { return vector * (1 / std::sqrt(dot(vector, vector))); }
double draughtOf(const Boat& boat) { return 0.05 * boat.length; }

/// Below 0 where their hulls touch.
double gapBetween(const Boat& a, const Boat& b) {
    return lengthOf(a.position - b.position) - 0.35 * (a.length + b.length);
}

/// The bow swings slowly round to the way that the boat is going.
Vec2 turnedHeading(const Boat& boat) {
    const Vec2 starboard{-boat.heading.z, boat.heading.x};
    const Vec2 turned =
        boat.heading + starboard * (2 * dot(boat.velocity, starboard) * stepSeconds / boat.length);
    return turned * (1 / lengthOf(turned));
}

} // namespace

Fleet::Fleet(FleetOptions options, WaterSampler& water)
    : m_options(std::move(options)), m_waiting(m_options.lengths) {
    for (int attempt = 0; attempt < 200 && !m_waiting.empty(); ++attempt) {
        launchWaiting(water.waters());
    }
}

Fleet::Fleet(FleetOptions options, std::vector<Boat> boats)
    : m_options(std::move(options)), m_boats(std::move(boats)) {
    for (Boat& boat : m_boats) {
        boat.id = m_nextId++;
        boat.lastPosition = boat.position;
    }
}

void Fleet::advance(RealTime span, WaterSampler& water, std::span<const almanac::Whirlpool> pulls) {
    for (m_owed += std::min(span, longestSpan); m_owed >= stepNs; m_owed -= stepNs) {
        for (Boat& boat : m_boats) {
            drift(boat, water, pulls);
        }
        replaceSunk();
        judgeCollisions();
        launchWaiting(water.waters());
    }
}

void Fleet::drift(Boat& boat, WaterSampler& water,
                  std::span<const almanac::Whirlpool> pulls) const {
    boat.lastPosition = boat.position;
    const WaterSample here = water.sample(boat.position, pulls);
    Vec2 carried;
    if (here.spot.isWater() && !boat.sunk) {
        carried = here.current + water.state(*here.spot.body).wind * (leeway * (1 - here.ice));
    }
    const double secondsToFollow = 0.5 + boat.length / 8;
    boat.velocity = boat.velocity + (carried - boat.velocity) * (stepSeconds / secondsToFollow);
    if (const double speed = lengthOf(boat.velocity); speed > m_options.speedLimit) {
        boat.velocity = boat.velocity * (m_options.speedLimit / speed);
    }
    const Vec2 next = boat.position + boat.velocity * stepSeconds;
    if (const double depth = water.waters().at(next).depth;
        depth < draughtOf(boat) && depth <= here.spot.depth) {
        boat.velocity = {}; // Aground, until the water carries it off.
        return;
    }
    boat.position = next;
    boat.heading = turnedHeading(boat);
}

/// Every pair is judged before any boat goes down, so the order of the boats decides nothing. One
/// of a pair always sinks, and a sinking boat meets nothing, so no pair is judged again.
void Fleet::judgeCollisions() {
    std::vector<Boat*> losers;
    for (auto a = m_boats.begin(); a != m_boats.end(); ++a) {
        for (auto b = a + 1; b != m_boats.end(); ++b) {
            if (a->sunk || b->sunk || gapBetween(*a, *b) >= 0) {
                continue;
            }
            ++m_tally.collisions;
            if (a->length <= b->length) {
                losers.push_back(&*a);
            }
            if (b->length <= a->length) {
                losers.push_back(&*b);
            }
        }
    }
    for (Boat* boat : losers) {
        if (!boat->sunk) {
            boat->sunk = 0;
            ++m_tally.sinkings;
        }
    }
}

void Fleet::replaceSunk() {
    for (Boat& boat : m_boats) {
        if (boat.sunk && ++*boat.sunk == sinkingSteps) {
            m_waiting.push_back(boat.length);
        }
    }
    std::erase_if(m_boats, [](const Boat& boat) { return boat.sunk == sinkingSteps; });
}

/// Tries one place for each.
void Fleet::launchWaiting(const Waters& waters) {
    for (const double length : std::exchange(m_waiting, {})) {
        const Hash draw = mix(m_options.seed, m_draws++);
        const math::SinCos bearing = math::sinCos(360 * uniform(mix(draw, 0)));
        const math::SinCos bow = math::sinCos(360 * uniform(mix(draw, 1)));
        const double distance = m_options.radius * std::sqrt(uniform(mix(draw, 2)));
        const Vec2 at = m_options.center + Vec2{bearing.sin, -bearing.cos} * distance;
        const Boat boat{m_nextId, length, at, {}, {bow.sin, -bow.cos}, at};
        const WaterSpot spot = waters.at(at, length);
        const auto isNear = [&](const Boat& other) { return gapBetween(boat, other) < length; };
        if (spot.shore < length / 2 || spot.depth < draughtOf(boat) ||
            std::ranges::any_of(m_boats, isNear)) {
            m_waiting.push_back(length);
        } else {
            m_boats.push_back(boat);
            ++m_nextId;
            ++m_tally.launches;
        }
    }
}

BoatPose Fleet::pose(const Boat& boat, WaterSampler& water) const {
    const double between = static_cast<double>(m_owed) / stepNs;
    const Vec2 at = boat.lastPosition + (boat.position - boat.lastPosition) * between;
    const Vec2 toBow = boat.heading * (0.35 * boat.length);
    const Vec2 toSide = Vec2{-boat.heading.z, boat.heading.x} * (0.2 * boat.length);
    // A hull bridges the waves that are shorter than itself.
    const double bow = water.sample(at + toBow).height;
    const double stern = water.sample(at - toBow).height;
    const double starboard = water.sample(at + toSide).height;
    const double port = water.sample(at - toSide).height;
    const double middle = water.sample(at).height;

    BoatPose pose;
    pose.sunk = boat.sunk ? (*boat.sunk + between) / sinkingSteps : 0;
    const double under = pose.sunk * pose.sunk * 1.3 * boat.length;
    pose.position = {at.x, (bow + stern + starboard + port + middle) / 5 - under, at.z};
    const double bowRise = (bow - stern) / 2 + math::smoothstep(pose.sunk) * 0.5 * boat.length;
    pose.forward = unit({toBow.x, bowRise, toBow.z});
    const Vec3 side{toSide.x, (starboard - port) / 2, toSide.z};
    pose.up = unit({side.y * pose.forward.z - side.z * pose.forward.y,
                    side.z * pose.forward.x - side.x * pose.forward.z,
                    side.x * pose.forward.y - side.y * pose.forward.x});
    pose.heelDegrees = boat.sunk ? 0 : math::acos(pose.up.y);
    return pose;
}

} // namespace almanac::boats
