#include "editor_ui/film/shoot_strip.h"

#include "editor_ui/graph/text/labels.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

#include <cmath>

namespace almanac::editor {

ShootStrip::ShootStrip(const QString& doing, Work work)
    : m_bar(new QProgressBar), m_left(roleLabel(tr("Working…"), "dim")) {
    setObjectName("shooting");
    setProperty("role", "banner");
    auto* mark = new QLabel;
    mark->setPixmap(icon("film", colors::accent).pixmap({16, 16}, devicePixelRatioF()));
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setFocusPolicy(Qt::TabFocus);
    // A bar that animates would have a software renderer compose the whole window without pause.
    m_bar->setRange(0, 1000);
    m_bar->setValue(0);
    m_bar->setTextVisible(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 6, 3);
    row->setSpacing(8);
    row->addWidget(mark);
    row->addWidget(roleLabel(fontMetrics().elidedText(doing, Qt::ElideMiddle, 200), ""));
    row->addWidget(m_bar, 1);
    row->addWidget(m_left);
    row->addWidget(cancel);

    connect(cancel, &QPushButton::clicked, this, [this, cancel] {
        *m_isCancelled = true;
        cancel->setEnabled(false);
    });
    connect(&m_job, &Job::progressed, this, &ShootStrip::showProgress);
    m_job.start(
        [work = std::move(work), isCancelled = m_isCancelled](const Job::Progress& progress) {
            return work([&](double share) { return progress(share) && !*isCancelled; });
        },
        [this](const Problems& problems) {
            hide();
            deleteLater();
            emit ended(problems, *m_isCancelled);
        });
}

void ShootStrip::showProgress(double percent) {
    if (percent <= 0) {
        return;
    }
    m_bar->setValue(qRound(10 * percent));
    if (!m_clock.isValid()) {
        m_clock.start();
        m_firstPercent = percent;
    }
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    if (seconds > 2 && percent > m_firstPercent) {
        const double left = seconds * (100 - percent) / (percent - m_firstPercent);
        const double step = left < 60 ? 5 : 60;
        m_left->setText(tr("About %1 left")
                            .arg(durationLabel(step * std::max(std::round(left / step), 1.0),
                                               static_cast<double>(earthDayMs) / secondMs)));
    }
}

} // namespace almanac::editor
