#pragma once

#include "runtime/time/clock.h"

#include <QElapsedTimer>
#include <QTimer>

namespace almanac::editor {

struct TimeSpan {
    GameTime from = 0;
    GameTime to = 0;

    bool operator==(const TimeSpan&) const = default;
};

/// The time being looked at, and the transport that moves it.
class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(QObject* parent = nullptr);

    GameTime time() const { return m_clock.time; }
    void seek(GameTime time);

    bool playing() const { return m_timer.isActive(); }
    void setPlaying(bool playing);
    /// Game seconds a real second; negative plays backwards.
    double speed() const { return m_clock.rate.toDouble(); }
    void setSpeed(double speed);
    std::optional<TimeSpan> loop() const { return m_loop; }
    void setLoop(std::optional<TimeSpan> loop);

signals:
    /// `played` is the real time that playing took to get here, and 0 after a jump.
    void moved(qint64 played);
    /// Playing, the speed or the loop has changed.
    void transportChanged();

private:
    void tick();

    GameClock m_clock;
    std::optional<TimeSpan> m_loop;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

} // namespace almanac::editor
