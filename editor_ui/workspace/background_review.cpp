#include "editor_ui/workspace/background_review.h"

#include "authoring/validate/validate.h"

namespace almanac::editor {

BackgroundReview::BackgroundReview() {
    m_pool.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &BackgroundReview::start);
}

void BackgroundReview::request(std::shared_ptr<const doc::Document> document) {
    m_wanted = std::move(document);
    m_pool.clear();
    m_pause.start();
}

void BackgroundReview::start() {
    m_pool.start([this, document = m_wanted] {
        QMetaObject::invokeMethod(this, [this, document, found = doc::review(*document)] {
            if (document == m_wanted && std::exchange(m_warnings, found) != found) {
                emit answered();
            }
        });
    });
}

} // namespace almanac::editor
