#include "editor_ui/workspace/playhead_keeper.h"

#include "authoring/edits/refit.h"

#include <algorithm>

namespace almanac::editor {

namespace {

bool countAlike(const Calendar& one, const Calendar& other) {
    return one.planet().has_value() == other.planet().has_value() && one.dayMs() == other.dayMs() &&
           (!one.planet() || std::ranges::equal(one.planet()->months, other.planet()->months, {},
                                                &Month::days, &Month::days));
}

GameTime carriedTime(GameTime time, const Pack& from, const Pack& to) {
    if (countAlike(from.calendar(), to.calendar())) {
        return time;
    }
    WallTime wall = doc::onCalendar(toWall(from.calendar(), from.model().site, time),
                                    from.calendar(), to.calendar());
    const auto years = static_cast<int>(std::min<GameTime>(
        maxGameTime / to.calendar().dayMs() / (to.calendar().commonYearDays() + 1), lastYear));
    wall.date.year = std::clamp(wall.date.year, -years, years);
    return fromWall(to.calendar(), to.model().site, wall);
}

} // namespace

void PlayheadKeeper::follow(const PackPtr& before, const PackPtr& now) {
    const double speed = m_playhead.speed();
    if (std::abs(speed) == Rate::nearest(before->model().pace).toDouble()) {
        m_playhead.setSpeed(std::copysign(now->model().pace, speed));
    }
    if (countAlike(before->calendar(), now->calendar())) {
        if (before->model().site != now->model().site) {
            forget();
        }
        return;
    }
    if (const Marks marks{m_playhead.time(), m_playhead.loop()}; !m_start || marks != m_carried) {
        m_start = before;
        m_left = marks;
    }
    const auto carry = [&](GameTime time) { return carriedTime(time, *m_start, *now); };
    if (m_left.loop) {
        m_playhead.setLoop(TimeSpan{carry(m_left.loop->from), carry(m_left.loop->to)});
    }
    m_playhead.seek(carry(m_left.time));
    m_carried = {m_playhead.time(), m_playhead.loop()};
}

} // namespace almanac::editor
