#pragma once

#include "authoring/document/document.h"
#include "authoring/statistics/progress.h"
#include "render/background/job.h"
#include "runtime/base/result.h"

#include <QTimer>

namespace almanac::editor {

/// Finds a project's warnings in the background, as that takes seconds for a large one. After
/// them it measures the targets, and adds a warning for each that is missed.
class LiveReview : public QObject {
    Q_OBJECT

public:
    using Reviewer = std::function<Problems(const doc::Document&, const doc::Progress&)>;

    LiveReview();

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
    void cancel();
    void start();
    void measureTargets(const Problems& found);
    void answer(Problems found);
    void show(std::optional<int> progress, bool stopped);

    std::shared_ptr<const doc::Document> m_wanted;
    Problems m_warnings;
    Problems m_missed; ///< The targets, which are the last of the warnings.
    std::optional<int> m_progress;
    bool m_stopped = false;
    QTimer m_pause;
    QTimer m_tick; ///< For the progress.
    Reviewer m_reviewer;
    Job m_job{Job::Priority::Low};
};

} // namespace almanac::editor
