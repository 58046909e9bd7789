#pragma once

#include "editor_ui/link/link_session.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace almanac::editor {

class StorySlider;

/// Recording a stretch of play, saving and opening one, and scrubbing through it.
class TapeBar : public QWidget {
    Q_OBJECT

public:
    explicit TapeBar(LinkSession& session);

    void refresh();
    /// Asks, if it has not been saved.
    bool mayDropRecording();

private:
    void toggleRecording();
    void save();
    void open();
    /// Does something that shows the recording, which the preview then follows.
    void replay(const std::function<void()>& start);
    QString askForFile(bool toSave);
    void report(const QString& headline, const Problems& problems);

    LinkSession& m_session;
    Tape& m_tape;
    QPushButton* m_record;
    QLabel* m_length;
    QToolButton* m_save;
    QWidget* m_player;
    QToolButton* m_play;
    StorySlider* m_position;
    QToolButton* m_leave;
};

} // namespace almanac::editor
