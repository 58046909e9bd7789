#pragma once

#include "authoring/document/document.h"
#include "authoring/statistics/progress.h"
#include "runtime/base/result.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace almanac::editor {

/// Finds a project's warnings on another thread, as that takes seconds for a large one. After
/// them it measures the targets, and adds a warning for each that is missed.
class BackgroundReview : public QObject {
    Q_OBJECT

public:
    using Reviewer = std::function<Problems(const doc::Document&, const doc::Progress&)>;

    BackgroundReview();
    ~BackgroundReview() override;

    /// Starts once the requests pause, and stops the one before.
    void request(std::shared_ptr<const doc::Document> document);
    /// Leaves the last request unanswered, until resume() or the next.
    void stop();
    void resume();
    bool stopped() const { return m_stopped; }
    /// In percent, once a review has lasted long enough to be noticed.
    std::optional<int> progress() const { return m_progress; }
    /// The last answer, which stands until the next.
    const Problems& warnings() const { return m_warnings; }
    void forget() { m_warnings = m_missed = {}; }

    /// In place of doc::review(), from the next request on. It is called on another thread.
    void setReviewer(Reviewer reviewer) { m_reviewer = std::move(reviewer); }

signals:
    void answered();
    /// progress() or stopped() has changed.
    void progressed();

private:
    void start();
    void answer(Problems found);
    void show(std::optional<int> progress, bool stopped);

    std::shared_ptr<const doc::Document> m_wanted;
    Problems m_warnings;
    Problems m_missed; ///< The targets, which are the last of the warnings.
    std::optional<int> m_progress;
    bool m_stopped = false;
    std::atomic<std::uint64_t> m_run = 0; ///< A worker with another number is not wanted.
    QTimer m_pause;
    Reviewer m_reviewer;
    QThreadPool m_pool;
};

} // namespace almanac::editor
