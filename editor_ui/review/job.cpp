#include "editor_ui/review/job.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace almanac::editor {

Job::Job(QWidget* parent)
    : QWidget(parent), m_text(new QLabel), m_bar(new QProgressBar), m_button(new QPushButton) {
    m_text->setObjectName("status");
    m_text->setProperty("role", "dim");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_bar->setRange(0, 1000);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 8, 4);
    row->addWidget(m_text, 1);
    row->addWidget(m_bar, 1);
    row->addWidget(m_button);
    m_text->setMinimumHeight(m_button->sizeHint().height());
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority);
    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this,
            [this] { m_bar->setValue(qRound(m_run->share * m_bar->maximum())); });
    connect(m_button, &QPushButton::clicked, this, &Job::cancelOrResume);
    say({});
}

Job::~Job() {
    if (m_run) {
        m_run->cancelled = true;
    }
}

void Job::start(const QString& doing, Work work) {
    say(doing);
    m_doing = doing;
    m_work = std::move(work);
    m_run = std::make_shared<Run>();
    m_bar->setValue(0);
    m_bar->show();
    m_button->setText(tr("Cancel"));
    m_button->show();
    m_poll.start();
    m_pool.start([this, run = m_run, work = m_work] {
        const Finish finish = work([&run](double share) {
            run->share.store(share, std::memory_order_relaxed);
            return !run->cancelled;
        });
        QMetaObject::invokeMethod(this, [this, run, finish] {
            if (run == m_run) {
                say({});
                finish();
            }
        });
    });
}

void Job::say(const QString& text) {
    if (const auto run = std::exchange(m_run, nullptr)) {
        run->cancelled = true;
    }
    m_pool.clear();
    m_poll.stop();
    m_text->setText(text);
    m_bar->hide();
    m_button->hide();
}

void Job::cancelOrResume() {
    if (!running()) {
        start(m_doing, m_work);
        return;
    }
    say(tr("Cancelled."));
    m_button->setText(tr("Start again"));
    m_button->show();
}

} // namespace almanac::editor
