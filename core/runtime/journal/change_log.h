#pragma once

#include "runtime/journal/episode.h"

namespace almanac {

/// Tells a cache how much of what it worked out at some revision still holds.
class ChangeLog {
public:
    /// Nothing up to `time` has changed, and anything after it may have.
    void note(Revision revision, GameTime time) {
        while (m_count > 0 && m_changes[m_count - 1].time >= time) {
            --m_count;
        }
        if (m_count == m_changes.size()) {
            mergeNearest();
        }
        m_changes[m_count++] = {revision, time};
    }

    /// All up to this time is as it was at that revision.
    GameTime holdsUntil(Revision revision) const {
        GameTime time = endOfTime;
        for (std::size_t index = m_count; index > 0 && m_changes[index - 1].revision > revision;) {
            time = m_changes[--index].time;
        }
        return time;
    }

private:
    struct Change {
        Revision revision = 0;
        GameTime time = 0;
    };

    /// Two changes become one that reaches as far back as the first, so a cache only loses by it.
    void mergeNearest() {
        const auto gap = [this](std::size_t at) {
            return m_changes[at + 1].time - m_changes[at].time;
        };
        std::size_t nearest = 0;
        for (std::size_t index = 1; index + 1 < m_count; ++index) {
            nearest = gap(index) < gap(nearest) ? index : nearest;
        }
        m_changes[nearest + 1].time = m_changes[nearest].time;
        for (--m_count; nearest < m_count; ++nearest) {
            m_changes[nearest] = m_changes[nearest + 1];
        }
    }

    std::array<Change, 32> m_changes{}; ///< Rising in both parts.
    std::size_t m_count = 0;
};

} // namespace almanac
