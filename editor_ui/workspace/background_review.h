#pragma once

#include "authoring/document/document.h"
#include "runtime/base/result.h"

#include <QThreadPool>
#include <QTimer>

namespace almanac::editor {

/// Finds a project's warnings on another thread, as that takes seconds for a large one.
class BackgroundReview : public QObject {
    Q_OBJECT

public:
    BackgroundReview();

    /// Starts once the requests pause. Only the last one is answered.
    void request(std::shared_ptr<const doc::Document> document);
    /// The last answer, which stands until the next.
    const Problems& warnings() const { return m_warnings; }
    void forget() { m_warnings.clear(); }

signals:
    void answered();

private:
    void start();

    std::shared_ptr<const doc::Document> m_wanted;
    Problems m_warnings;
    QTimer m_pause;
    QThreadPool m_pool;
};

} // namespace almanac::editor
