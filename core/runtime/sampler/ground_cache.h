#pragma once

#include "runtime/ground/ground_history.h"
#include "runtime/pipeline/pipeline.h"

namespace almanac {

/// The ground's five values, which mix linearly.
struct GroundValues {
    double wetness = 0;
    double puddles = 0;
    double runoff = 0;
    double dust = 0;
    double snowDepth = 0;

    void add(const GroundState& state, double weight);
    GroundState state() const { return {wetness + puddles + runoff, snowDepth, dust}; }
    /// Water that is added or taken goes through wetness, puddles and runoff in their order.
    void shift(const GroundState& offset);
    void write(double* values) const;
};

/// The natural ground anywhere: histories for the stacks and height bands that were met last.
class GroundCache {
public:
    static constexpr double bandMetres = 100;

    /// The histories are made with `pipeline`, which must outlive this and serve no frame.
    GroundCache(const Pack& pack, Pipeline& pipeline, std::size_t capacity);

    const GroundGrid& grid() const { return m_grid; }
    GroundValues at(const std::vector<StackShare>& mix, double heightMetres, GameTime time);
    void forget();

private:
    struct Slot {
        Hash stack = 0;
        std::int64_t band = 0;
        std::uint64_t lastUse = 0;

        bool holds(const Stack& other, std::int64_t otherBand) const {
            return stack == other.key && band == otherBand;
        }
    };

    GroundState inBand(Stack& stack, std::int64_t band, const GroundGrid::Moment& moment);
    /// The slot whose history then reaches the moment.
    std::size_t warm(const Stack& stack, std::int64_t band, const GroundGrid::Moment& moment);

    GroundGrid m_grid;
    Pipeline* m_pipeline;
    std::vector<Slot> m_slots;
    std::vector<GroundHistory> m_histories; ///< One for each slot.
    std::uint64_t m_use = 0;
};

} // namespace almanac
