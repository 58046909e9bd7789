#include "editor_ui/graph/timeline_times.h"

#include "editor_ui/workspace/playhead.h"

namespace almanac::editor {

TimelineTimes::TimelineTimes(Workspace& workspace, const doc::Timeline& timeline)
    : m_clock(workspace.pack()), m_start(workspace.playhead().time()),
      m_msPerSecond(timeline.clock == TimelineClock::Real ? 1000 * workspace.pack()->model().pace
                                                          : 1000),
      m_yearly(timeline.yearly) {
    for (const doc::Clip& clip : timeline.clips) {
        m_lengthMs = std::max(m_lengthMs, gameMs(clip.at + clip.length));
    }
    if (!timeline.start.empty()) {
        m_start = m_clock.fromStored(timeline.start).value_or(m_start);
        m_repeatMs = std::llround(timeline.everyDays * m_clock.daySeconds() * 1000);
        return;
    }
    const Coordinator& coordinator = *workspace.coordinator();
    const auto index = coordinator.pack().findTimeline(timeline.id);
    for (const Episode& live : coordinator.overrides()) {
        if (live.what.kind == Override::Kind::Timeline && live.what.target == index) {
            const auto played = static_cast<double>(coordinator.realTime() - live.started) / 1e9;
            m_start = timeline.clock == TimelineClock::Real ? coordinator.time() - gameMs(played)
                                                            : live.startedInGame;
            m_repeatMs = gameMs(timeline.loopSeconds);
        }
    }
}

GameTime TimelineTimes::startOfRepeat(std::int64_t repeat) const {
    if (!m_yearly) {
        return m_start + repeat * m_repeatMs;
    }
    WallTime wall = m_clock.wall(m_start);
    wall.date.year += static_cast<int>(repeat);
    wall.date.day =
        std::min(wall.date.day, m_clock.calendar().daysInMonth(wall.date.year, wall.date.month));
    return m_clock.at(wall.date, wall.msOfDay);
}

std::int64_t TimelineTimes::repeatUpTo(GameTime time) const {
    if (time <= m_start) {
        return 0;
    }
    if (m_yearly) {
        const int years = m_clock.wall(time).date.year - m_clock.wall(m_start).date.year;
        return startOfRepeat(years) <= time ? years : years - 1;
    }
    return m_repeatMs > 0 ? (time - m_start) / m_repeatMs : 0;
}

GameTime TimelineTimes::startUpTo(GameTime time) const { return startOfRepeat(repeatUpTo(time)); }

std::vector<GameTime> TimelineTimes::starts(GameTime from, GameTime to) const {
    constexpr std::int64_t most = 400;
    const std::int64_t first = repeatUpTo(from - m_lengthMs);
    const std::int64_t last = repeatUpTo(to);
    std::vector<GameTime> found;
    for (std::int64_t repeat = first; repeat <= last; repeat += 1 + (last - first) / most) {
        found.push_back(startOfRepeat(repeat));
    }
    return found;
}

doc::Timeline& addTimeline(doc::Document& document, const std::string& stem, std::string start) {
    const std::string id = doc::freeId(
        stem, [&](const std::string& each) { return doc::findById(document.timelines, each); });
    return document.timelines.emplace_back(doc::Timeline{id, std::move(start)});
}

} // namespace almanac::editor
