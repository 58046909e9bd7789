#include "editor_ui/workspace/background_review.h"

#include "authoring/compile/compile.h"
#include "authoring/review/review.h"
#include "authoring/statistics/targets.h"
#include "authoring/validate/validate.h"

#include <QDeadlineTimer>

#include <utility>

namespace almanac::editor {

namespace {

Problems missesOf(const doc::Document& document, const doc::Progress& progress) {
    if (document.targets.empty() || !progress(0)) {
        return {};
    }
    const Result<PackPtr> pack = doc::buildPack(document);
    Problems missed =
        pack ? doc::missedTargets(doc::measureTargets(*pack, document.targets, progress))
             : Problems();
    for (Problem& miss : missed) {
        miss.severity = Severity::Warning;
    }
    return missed;
}

} // namespace

BackgroundReview::BackgroundReview() : m_reviewer(doc::review) {
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &BackgroundReview::start);
}

BackgroundReview::~BackgroundReview() { ++m_run; }

void BackgroundReview::request(std::shared_ptr<const doc::Document> document) {
    m_wanted = std::move(document);
    resume();
}

void BackgroundReview::resume() {
    ++m_run;
    m_pause.start();
    show({}, false);
}

void BackgroundReview::stop() {
    ++m_run;
    m_pause.stop();
    show({}, true);
}

void BackgroundReview::show(std::optional<int> progress, bool stopped) {
    if (std::pair(m_progress, m_stopped) != std::pair(progress, stopped)) {
        m_progress = progress;
        m_stopped = stopped;
        emit progressed();
    }
}

void BackgroundReview::start() {
    m_pool.start([this, document = m_wanted, run = m_run.load(), review = m_reviewer] {
        const auto post = [this, run](const std::function<void()>& news) {
            QMetaObject::invokeMethod(this, [this, run, news] {
                if (run == m_run) {
                    news();
                }
            });
        };
        QDeadlineTimer quiet(400);
        const Problems found = review(*document, [&](double share) {
            if (quiet.hasExpired()) {
                quiet.setRemainingTime(100);
                post([this, share] { show(qRound(100 * share), false); });
            }
            return run == m_run;
        });
        post([this, found] {
            show({}, false);
            answer(found);
        });
        post([this, found, missed = missesOf(*document, [&](double) { return run == m_run; })] {
            m_missed = missed;
            answer(found);
        });
    });
}

void BackgroundReview::answer(Problems found) {
    found.insert(found.end(), m_missed.begin(), m_missed.end());
    if (std::exchange(m_warnings, found) != found) {
        emit answered();
    }
}

} // namespace almanac::editor
