#include "editor_ui/review/job_strip.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace almanac::editor {

JobStrip::JobStrip(QWidget* parent)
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
    connect(&m_job, &Job::progressed, m_bar,
            [this](double percent) { m_bar->setValue(qRound(10 * percent)); });
    connect(m_button, &QPushButton::clicked, this, &JobStrip::cancelOrResume);
    say({});
}

void JobStrip::start(const QString& doing, Work work) {
    say(doing);
    m_doing = doing;
    m_work = std::move(work);
    m_bar->setValue(0);
    m_bar->show();
    m_button->setText(tr("Cancel"));
    m_button->show();
    m_job.start(m_work, [this](const Finish& finish) {
        say({});
        finish();
    });
}

void JobStrip::say(const QString& text) {
    m_job.cancel();
    m_text->setText(text);
    m_bar->hide();
    m_button->hide();
}

void JobStrip::cancelOrResume() {
    if (!m_job.busy()) {
        start(m_doing, m_work);
        return;
    }
    say(tr("Cancelled."));
    m_button->setText(tr("Start again"));
    m_button->show();
}

} // namespace almanac::editor
