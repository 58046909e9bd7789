#pragma once

#include "runtime/pipeline/world.h"
#include "runtime/weather/spell_window.h"

namespace almanac {

/// A number for a channel, and the stage at which it counts.
struct StagedValue {
    double value = 0;
    Channel channel = 0;
    Stage stage = Stage::Authored;
};

/// A set of regions that all count fully, with the weather that nature draws for it.
struct Stack {
    explicit Stack(const Pack& pack);

    Hash key = 0; ///< Of its regions' climates, in order.
    Cover parts;
    StackRules rules;
    SpellWindow window;

    /// The segments that any point can feel at one time, with one smear.
    std::optional<std::pair<GameTime, GameTime>> nearWhen;
    std::vector<Segment> near;

    // What BaseValues keeps here, each after the instant that it belongs to.
    std::uint64_t startInstant = 0;
    std::vector<double> start;
    std::uint64_t airInstant = 0;
    std::vector<StagedValue> airOffsets;
    /// Where the ground's cache last had it, for an even and an odd height band.
    std::array<std::size_t, 2> groundSlots{};
};

struct StackShare {
    Stack* stack = nullptr;
    double weight = 0;
};

/// Keeps the stacks that were met last.
class StackCache {
public:
    /// The world must outlive it.
    StackCache(const World& world, std::size_t capacity);

    /// A cover as a mix of stacks whose weights add up to 1; valid until the next call. Regions
    /// join in order of falling weight, so n blend bands take n + 1 stacks rather than 2^n, and
    /// each region still has just its own weight.
    const std::vector<StackShare>& mix(const Cover& cover);
    void forget();

private:
    struct Slot {
        Hash key = 0;
        std::uint64_t lastUse = 0;
        std::unique_ptr<Stack> stack;
    };

    void remix(const Cover& cover);
    Stack& stackOf(const Cover& cover, double leastWeight);
    Stack& fill(Hash key, const Cover& cover, double leastWeight);

    const World* m_world;
    std::vector<Slot> m_slots;
    std::uint64_t m_use = 0;
    Cover m_cover; ///< Which the next is for.
    std::vector<StackShare> m_mix;
};

Stack& heaviest(const std::vector<StackShare>& mix);

} // namespace almanac
