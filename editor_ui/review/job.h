#pragma once

#include "authoring/statistics/progress.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <atomic>
#include <memory>

class QLabel;
class QProgressBar;
class QPushButton;

namespace almanac::editor {

/// Does one piece of work at a time on another thread, and is the strip that shows its progress
/// and cancels it.
class Job : public QWidget {
    Q_OBJECT

public:
    using Finish = std::function<void()>;
    /// Runs on the other thread, so it holds copies. What it gives runs here, unless cancelled.
    using Work = std::function<Finish(const doc::Progress&)>;

    explicit Job(QWidget* parent = nullptr);
    ~Job() override;

    /// Cancels what is running.
    void start(const QString& doing, Work work);
    /// Cancels what is running, and shows a plain text in its place.
    void say(const QString& text);
    bool running() const { return m_run != nullptr; }

private:
    struct Run {
        std::atomic<bool> cancelled = false;
        std::atomic<double> share = 0;
    };

    void cancelOrResume();

    QLabel* m_text;
    QProgressBar* m_bar;
    QPushButton* m_button;
    QString m_doing;
    Work m_work;
    std::shared_ptr<Run> m_run;
    QTimer m_poll;
    QThreadPool m_pool;
};

} // namespace almanac::editor
