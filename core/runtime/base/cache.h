#pragma once

#include "runtime/base/hash.h"
#include "runtime/base/heap.h"

#include <algorithm>
#include <bit>

namespace almanac {

/// Items by their hashes. It takes the room of one that is no longer wanted, and grows only when
/// all are. An item never moves, but may come to stand for another key at any add().
template <class T> class Cache {
public:
    /// Allocates room for that many items, in one go.
    explicit Cache(std::size_t room) {
        while (m_slabs.size() * slabSize < std::max<std::size_t>(room, 1)) {
            grow();
        }
    }

    std::size_t size() const { return m_size; }

    T* find(Hash key) {
        for (Slot* slot = head(key); slot != nullptr; slot = slot->next) {
            if (slot->key == key) {
                return &slot->item;
            }
        }
        return nullptr;
    }

    /// For a key that is not there. The item is new, or as its last user left it.
    template <class Wanted> T& add(Hash key, Wanted wanted) {
        Slot* slot = m_size < m_slabs.size() * slabSize ? nullptr : takeUnwanted(wanted);
        if (slot == nullptr) {
            if (m_size == m_slabs.size() * slabSize) {
                grow();
            }
            slot = &m_slabs[m_size++ / slabSize].emplace_back();
        }
        slot->key = key;
        link(*slot);
        return slot->item;
    }

private:
    static constexpr std::size_t slabSize = 32;

    struct Slot {
        Hash key = 0;
        Slot* next = nullptr;
        T item{};
    };

    Slot*& head(Hash key) { return m_heads[static_cast<std::size_t>(key) & (m_heads.size() - 1)]; }

    void link(Slot& slot) {
        slot.next = head(slot.key);
        head(slot.key) = &slot;
    }

    template <class Wanted> Slot* takeUnwanted(Wanted wanted) {
        for (std::size_t tried = 0; tried < m_size; ++tried) {
            m_hand = m_hand + 1 < m_size ? m_hand + 1 : 0;
            Slot& slot = m_slabs[m_hand / slabSize][m_hand % slabSize];
            if (!wanted(slot.item)) {
                Slot** at = &head(slot.key);
                while (*at != &slot) {
                    at = &(*at)->next;
                }
                *at = slot.next;
                return &slot;
            }
        }
        return nullptr;
    }

    /// By a sixteenth, so that the search for an unwanted item is seldom made in vain.
    void grow() {
        for (std::size_t more = m_slabs.size() / 16 + 1; more > 0; --more) {
            m_slabs.emplace_back().reserve(slabSize);
        }
        if (m_heads.size() >= m_slabs.size() * slabSize) {
            return;
        }
        m_heads.assign(std::bit_ceil(m_slabs.size() * slabSize), nullptr);
        for (Vector<Slot>& slab : m_slabs) {
            for (Slot& slot : slab) {
                link(slot);
            }
        }
    }

    Vector<Vector<Slot>> m_slabs;
    Vector<Slot*> m_heads;
    std::size_t m_size = 0;
    std::size_t m_hand = 0;
};

} // namespace almanac
