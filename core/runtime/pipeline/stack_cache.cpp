#include "runtime/pipeline/stack_cache.h"

#include "runtime/base/inlining.h"

namespace almanac {

namespace {

constexpr std::size_t usualStackDepth = 16;
constexpr std::size_t usualNearSegments = 64;

} // namespace

Stack::Stack(const Pack& pack) : rules(pack), window(pack), start(pack.values().channelCount()) {
    parts.reserve(usualStackDepth);
    near.reserve(usualNearSegments);
    airOffsets.reserve(pack.values().channelCount());
}

ALMANAC_SET_UP StackCache::StackCache(const World& world, std::size_t capacity)
    : m_world(&world), m_slots(capacity) {
    for (Slot& slot : m_slots) {
        slot.stack = std::make_unique<Stack>(*world.pack);
    }
    m_cover.reserve(2 * usualStackDepth);
    m_mix.reserve(usualStackDepth);
}

const std::vector<StackShare>& StackCache::mix(const Cover& cover) {
    if (m_mix.empty() || cover != m_cover) {
        remix(cover);
    }
    return m_mix;
}

ALMANAC_NOT_INLINE ALMANAC_INLINE_ALL void StackCache::remix(const Cover& cover) {
    m_cover = cover;
    ++m_use;
    m_mix.clear();
    for (double least = 1; least > 0;) {
        double next = 0;
        for (const Covering& part : cover) {
            next = std::max(next, part.weight < least ? part.weight : 0);
        }
        m_mix.push_back({&stackOf(cover, least), least - next});
        least = next;
    }
}

void StackCache::forget() {
    m_mix.clear();
    for (Slot& slot : m_slots) {
        slot.key = 0;
    }
}

Stack& StackCache::stackOf(const Cover& cover, double leastWeight) {
    Hash key = 1;
    for (const Covering& part : cover) {
        if (part.weight >= leastWeight) {
            key = almanac::mix(key, part.climate);
        }
    }
    for (Slot& slot : m_slots) {
        if (slot.key == key) {
            slot.lastUse = m_use;
            return *slot.stack;
        }
    }
    return fill(key, cover, leastWeight);
}

ALMANAC_NOT_INLINE Stack& StackCache::fill(Hash key, const Cover& cover, double leastWeight) {
    Slot* slot = &*std::ranges::min_element(m_slots, {}, &Slot::lastUse);
    if (slot->lastUse == m_use) {
        slot = &m_slots.emplace_back();
        slot->stack = std::make_unique<Stack>(*m_world->pack);
    }
    slot->key = key;
    slot->lastUse = m_use;

    Stack& stack = *slot->stack;
    stack.key = key;
    stack.nearWhen.reset();
    stack.startInstant = 0;
    stack.airInstant = 0;
    stack.parts.clear();
    for (const Covering& part : cover) {
        if (part.weight >= leastWeight) {
            stack.parts.push_back({part.region, part.climate});
        }
    }
    stack.rules.resolve(*m_world->pack, stack.parts, m_world->site, m_world->seed);
    stack.window.reset(stack.rules);
    return stack;
}

Stack& heaviest(const std::vector<StackShare>& mix) {
    return *std::ranges::max_element(mix, {}, &StackShare::weight)->stack;
}

} // namespace almanac
