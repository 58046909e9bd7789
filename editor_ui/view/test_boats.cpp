#include "editor_ui/view/test_boats.h"

#include "render/moment/read_moment.h"

namespace almanac::editor {

TestBoats::TestBoats(int count, double speedLimit)
    : m_options{.radius = 22 * std::sqrt(count), .lengths = {}, .speedLimit = speedLimit} {
    constexpr std::array lengths{7.0, 12.0, 4.0, 22.0};
    for (int boat = 0; boat < count; ++boat) {
        m_options.lengths.push_back(lengths[boat % lengths.size()]);
    }
}

void TestBoats::restart() {
    m_fleet.reset();
    m_greatestHeel = 0;
}

void TestBoats::advance(RealTime played, WaterSampler& water, std::span<const Whirlpool> pulls) {
    if (m_fleet) {
        m_fleet->advance(played, water, pulls);
    }
}

std::vector<render::BoatPlacing> TestBoats::placings(WaterSampler& water, render::vec2 ahead) {
    if (!m_fleet) {
        m_options.center = {ahead.x, ahead.y};
        m_fleet.emplace(m_options, water);
    }
    std::vector<render::BoatPlacing> placed;
    for (const boats::Boat& boat : m_fleet->boats()) {
        const boats::BoatPose pose = m_fleet->pose(boat, water);
        m_greatestHeel = std::max(m_greatestHeel, pose.heelDegrees);
        placed.push_back({static_cast<float>(boat.length), render::toGlm(pose.position),
                          render::toGlm(pose.forward), render::toGlm(pose.up), boat.id});
    }
    return placed;
}

} // namespace almanac::editor
