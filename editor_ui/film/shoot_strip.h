#pragma once

#include "authoring/statistics/progress.h"
#include "render/background/job.h"
#include "runtime/base/result.h"

#include <QElapsedTimer>
#include <QFrame>

#include <atomic>
#include <memory>

class QLabel;
class QProgressBar;

namespace almanac::editor {

/// A banner that runs one shoot, with its progress, the time that is left, and Cancel. It stays
/// until cancelled work has tidied up, and then deletes itself.
class ShootStrip : public QFrame {
    Q_OBJECT

public:
    /// Runs on another thread, so it holds copies.
    using Work = std::function<Problems(const doc::Progress&)>;

    ShootStrip(const QString& doing, Work work);

signals:
    /// A cancel that came too late to stop the work gives no problems.
    void ended(const almanac::Problems& problems, bool wasCancelled);

private:
    void showProgress(double percent);

    QProgressBar* m_bar;
    QLabel* m_left;
    std::shared_ptr<std::atomic<bool>> m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    /// From the first report, as starting up says nothing of the rest.
    QElapsedTimer m_clock;
    double m_firstPercent = 0;
    Job m_job;
};

} // namespace almanac::editor
