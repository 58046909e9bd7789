#pragma once

#include "runtime/journal/world.h"

namespace almanac {

/// Tells what is in use: the last two epochs of each stack that was asked for of late.
class Usage {
public:
    explicit Usage(const World& world) : m_world(&world) {}

    /// Real seconds.
    std::int32_t now() const {
        return static_cast<std::int32_t>(m_world->clocks.real / realSecondNs % (1 << 30));
    }
    /// For a plot, which is soon worked out again while its tapes are there.
    bool isFresh(std::int32_t then) const { return std::abs(now() - then) < freshSeconds; }

    void note(Hash stack, std::int64_t chunk) {
        m_stacks[stack % m_stacks.size()] = {chunk, now()};
    }
    bool holds(Hash stack, std::int64_t chunk) const {
        const auto [asked, when] = m_stacks[stack % m_stacks.size()];
        const GroundGrid& grid = m_world->pack->tables().grid;
        return std::abs(now() - when) < recentSeconds && chunk <= asked + 8 &&
               (asked - chunk - 8) * grid.chunkMs <= 2 * grid.epochMs;
    }

private:
    static constexpr std::int32_t freshSeconds = 4;
    static constexpr std::int32_t recentSeconds = 120;

    struct Use {
        std::int64_t chunk = 0;
        std::int32_t when = -recentSeconds;
    };

    const World* m_world;
    std::array<Use, 1024> m_stacks{}; ///< Stacks that share a place only keep each other longer.
};

} // namespace almanac
