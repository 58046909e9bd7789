#pragma once

#include "editor_ui/graph/text/labels.h"
#include "editor_ui/workspace/workspace.h"

namespace almanac::editor {

/// Where a timeline's own seconds fall in game time. One that the game starts lies where it was
/// fired or, until then, at the playhead. Real seconds pass at the usual pace.
class TimelineTimes {
public:
    TimelineTimes(Workspace& workspace, const doc::Timeline& timeline);

    GameTime start() const { return m_start; }
    GameTime gameMs(double seconds) const { return std::llround(seconds * m_msPerSecond); }
    double seconds(GameTime ms) const { return static_cast<double>(ms) / m_msPerSecond; }

    /// The start of the last repeat that has begun by a time, or else the first start.
    GameTime startUpTo(GameTime time) const;
    /// The starts of the playings that touch a span, as long as the clips last; at most 400.
    std::vector<GameTime> starts(GameTime from, GameTime to) const;

private:
    GameTime startOfRepeat(std::int64_t repeat) const;
    std::int64_t repeatUpTo(GameTime time) const;

    WallClock m_clock;
    GameTime m_start;
    double m_msPerSecond;
    GameTime m_repeatMs = 0;
    GameTime m_lengthMs = 0;
    bool m_yearly;
};

/// Null if there is none.
template <class Document>
auto* findClip(Document& document, const std::string& timeline, std::size_t clip) {
    auto* found = doc::findById(document.timelines, timeline);
    return found != nullptr && clip < found->clips.size() ? &found->clips[clip] : nullptr;
}

/// Adds a timeline that starts on the calendar, with a free id.
doc::Timeline& addTimeline(doc::Document& document, const std::string& stem, std::string start);

} // namespace almanac::editor
