#pragma once

#include "editor_ui/graph/graph_panel.h"
#include "editor_ui/timeline/jumps.h"

namespace almanac::editor {

/// The commands that move the playhead, whose keys work anywhere in the window, with their buttons
/// and the date and speed fields on the panel's tool bar.
class Transport : public QObject {
    Q_OBJECT

public:
    Transport(GraphPanel& panel, Sheet& sheet);

private:
    QAction* add(const Command& command, const std::function<void()>& run);
    void addPlaying();
    void addSteps();
    void addLoop();
    void addJumps();
    void addDateField();
    void addSpeedField();

    void play(int direction);
    /// Plays that way, and twice as fast if it does already.
    void shuttle(int direction);
    void stepYears(int years);
    void typeSpeed(const QString& text);
    QString speedText(double speed) const;
    /// An hour, or a like part of a day that has too few of them.
    double hourSeconds() const;
    void showTransport();
    void fitDateField();
    void showDate();

    GraphPanel& m_panel;
    Sheet& m_sheet;
    Playhead& m_playhead;
    Jumps* m_jumps;
    QLineEdit* m_date = nullptr;
    QLineEdit* m_speed = nullptr;
    std::optional<TimeSpan> m_lastLoop;
};

} // namespace almanac::editor
