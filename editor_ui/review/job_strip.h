#pragma once

#include "authoring/statistics/progress.h"
#include "render/background/job.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace almanac::editor {

/// A Job with a strip that shows its progress, cancels it and starts it again.
class JobStrip : public QWidget {
    Q_OBJECT

public:
    using Finish = std::function<void()>;
    /// Runs on the other thread, so it holds copies. What it gives runs here, unless cancelled.
    using Work = std::function<Finish(const doc::Progress&)>;

    explicit JobStrip(QWidget* parent = nullptr);

    /// Cancels what is running.
    void start(const QString& doing, Work work);
    /// Cancels what is running, and shows a plain text in its place.
    void say(const QString& text);

private:
    void cancelOrResume();

    QLabel* m_text;
    QProgressBar* m_bar;
    QPushButton* m_button;
    QString m_doing;
    Work m_work;
    Job m_job{Job::Priority::Low};
};

} // namespace almanac::editor
