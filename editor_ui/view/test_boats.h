#pragma once

#include "authoring/boats/fleet.h"
#include "render/coast/boat_shapes.h"

namespace almanac::editor {

/// A fleet for the sea view: launched ahead of the camera when it is first drawn, and again after
/// each restart.
class TestBoats {
public:
    static constexpr int most = 40;

    explicit TestBoats(int count, double speedLimit = boats::FleetOptions().speedLimit);

    void restart();
    /// Call once the water's coordinator has been played on by this much.
    void advance(RealTime played, WaterSampler& water, std::span<const Whirlpool> pulls = {});
    std::vector<render::BoatPlacing> placings(WaterSampler& water, render::vec2 ahead);

    /// Empty from a restart until they are next drawn.
    const std::optional<boats::Fleet>& fleet() const { return m_fleet; }
    /// The furthest that the waves have heeled a boat in any frame since the restart.
    double greatestHeelDegrees() const { return m_greatestHeel; }

private:
    boats::FleetOptions m_options;
    std::optional<boats::Fleet> m_fleet;
    double m_greatestHeel = 0;
};

} // namespace almanac::editor
