#include "editor_ui/workspace/playhead.h"

#include <algorithm>

namespace almanac::editor {

Playhead::Playhead(QObject* parent) : QObject(parent) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Playhead::tick);
}

void Playhead::seek(GameTime time) {
    time = std::clamp(time, -maxGameTime, maxGameTime);
    if (time != m_clock.time) {
        m_clock = {time, m_clock.rate};
        emit moved(0);
    }
}

void Playhead::setPlaying(bool playing) {
    if (playing == this->playing()) {
        return;
    }
    if (playing) {
        m_sinceTick.start();
        m_timer.start();
    } else {
        m_timer.stop();
    }
    emit transportChanged();
}

void Playhead::setSpeed(double speed) {
    const Rate rate = Rate::nearest(std::clamp(speed, -Rate::limit, Rate::limit));
    if (rate != m_clock.rate) {
        m_clock.setRate(rate);
        emit transportChanged();
    }
}

void Playhead::setLoop(std::optional<TimeSpan> loop) {
    if (loop && loop->to <= loop->from) {
        loop.reset();
    }
    if (loop != m_loop) {
        m_loop = loop;
        emit transportChanged();
    }
}

void Playhead::tick() {
    const RealTime played = m_sinceTick.nsecsElapsed();
    m_sinceTick.start();
    m_clock.advance(played);
    if (m_loop && (m_clock.time < m_loop->from || m_clock.time >= m_loop->to)) {
        const GameTime length = m_loop->to - m_loop->from;
        seek(m_loop->from + ((m_clock.time - m_loop->from) % length + length) % length);
    } else {
        emit moved(played);
    }
}

} // namespace almanac::editor
