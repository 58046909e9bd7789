#pragma once

#include "runtime/water/water_sampler.h"

/// Test boats, which show a designer whether a sea is sailable. No game sees them. Map space.
namespace almanac::boats {

struct Boat {
    std::uint32_t id = 0; ///< Never used twice in a fleet.
    double length = 6;
    Vec2 position{};
    Vec2 velocity{};
    Vec2 heading{0, -1};     ///< A unit vector toward the bow.
    Vec2 lastPosition{};     ///< One step ago.
    std::optional<int> sunk; ///< Steps since it began to sink.
};

/// How a boat lies on the water as it is now.
struct BoatPose {
    Vec3 position; ///< The middle of its waterline.
    Vec3 forward;
    Vec3 up;
    double heelDegrees = 0; ///< That the waves give it.
    double sunk = 0;        ///< From 0 afloat to 1 gone.
};

struct FleetOptions {
    Vec2 center{}; ///< Boats are launched on the water within `radius` of this.
    double radius = 120;
    std::vector<double> lengths{4, 4, 7, 7, 12, 12, 22}; ///< One boat of each.
    double speedLimit = 5;                               ///< m/s.
    std::uint64_t seed = 0;
};

struct Tally {
    int collisions = 0;
    int sinkings = 0;
    int launches = 0;
};

class Fleet {
public:
    static constexpr RealTime stepNs = realSecondNs / 50;
    static constexpr int sinkingSteps = 400;
    /// No call to advance() works through more than this; the rest of its span is dropped.
    static constexpr RealTime longestSpan = 10 * realSecondNs;

    /// Launches the boats that it finds room for. To restart a fleet, make another.
    Fleet(FleetOptions options, WaterSampler& water);
    /// With these boats, where they are.
    Fleet(FleetOptions options, std::vector<Boat> boats);

    /// Takes the whole steps that the time since the start now holds. `pulls` act as whirlpools.
    void advance(RealTime span, WaterSampler& water,
                 std::span<const almanac::Whirlpool> pulls = {});

    std::span<const Boat> boats() const { return m_boats; }
    const Tally& tally() const { return m_tally; }
    /// Between its last two steps, so that it moves smoothly at any frame rate.
    BoatPose pose(const Boat& boat, WaterSampler& water) const;

private:
    void drift(Boat& boat, WaterSampler& water, std::span<const almanac::Whirlpool> pulls) const;
    void judgeCollisions();
    void replaceSunk();
    void launchWaiting(const Waters& waters);

    FleetOptions m_options;
    std::vector<Boat> m_boats;
    std::vector<double> m_waiting; ///< The lengths of boats that have found no room yet.
    std::uint32_t m_nextId = 1;
    std::uint64_t m_draws = 0;
    RealTime m_owed = 0;
    Tally m_tally;
};

} // namespace almanac::boats
