#pragma once

#include "runtime/pipeline/world.h"
#include "runtime/weather/spell_window.h"

namespace almanac {

/// A set of regions that all count fully, with the weather that nature draws for it.
struct Stack {
    explicit Stack(const Pack& pack);

    Hash key = 0; ///< Of its regions' climates, in order.
    Cover parts;
    StackRules rules;
    SpellWindow window;

    std::uint64_t instant = 0;             ///< Which the next belongs to.
    std::vector<Entry<double>> airOffsets; ///< By channel.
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

    Stack& stackOf(const Cover& cover, double leastWeight);
    Stack& fill(Hash key, const Cover& cover, double leastWeight);

    const World* m_world;
    std::vector<Slot> m_slots;
    std::uint64_t m_use = 0;
    std::vector<StackShare> m_mix;
};

Stack& heaviest(const std::vector<StackShare>& mix);

} // namespace almanac
