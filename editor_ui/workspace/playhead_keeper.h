#pragma once

#include "editor_ui/workspace/playhead.h"
#include "runtime/pack/pack.h"

namespace almanac::editor {

/// Keeps the playhead where it was for the designer when an edit changes what its numbers mean: at
/// its share of the year and of the day on another calendar, and at the usual pace when that is
/// another.
class PlayheadKeeper {
public:
    explicit PlayheadKeeper(Playhead& playhead) : m_playhead(playhead) {}

    void follow(const PackPtr& before, const PackPtr& now);
    void forget() { m_start.reset(); }

private:
    struct Marks {
        GameTime time = 0;
        std::optional<TimeSpan> loop;

        bool operator==(const Marks&) const = default;
    };

    Playhead& m_playhead;
    /// Where the designer last left it. Carrying it from there each time lets no rounding add up,
    /// and brings it back exactly on undo.
    PackPtr m_start;
    Marks m_left;
    Marks m_carried;
};

} // namespace almanac::editor
