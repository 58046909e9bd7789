#include "editor_ui/shell/status_bar.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/units/number_text.h"
#include "editor_ui/widgets/lazy_refresh.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/live_review.h"

#include <QToolButton>

namespace almanac::editor {

StatusBar::StatusBar(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent), m_conditions(addLink("conditions", "probe")),
      m_problems(addLink("problemCount", "problems")) {
    setSizeGripEnabled(false);
    m_conditions->setIcon(icon("probe", colors::playhead));
    m_conditions->setToolTip(
        tr("The weather at the probe. Click to see every value, and where each comes from."));

    auto* moment = new LazyRefresh(this, [this, &workspace] { showConditions(workspace); });
    connect(&workspace, &Workspace::momentChanged, moment, &LazyRefresh::request);
    connect(&workspace.preferences(), &Preferences::changed, moment, &LazyRefresh::request);
    auto* lazy = new LazyRefresh(this, [this, &workspace] { countProblems(workspace); });
    connect(&workspace, &Workspace::problemsChanged, lazy, &LazyRefresh::request);
    connect(&workspace.review(), &LiveReview::progressed, lazy, &LazyRefresh::request);
    connect(&workspace, &Workspace::message, this,
            [this](const QString& text) { showMessage(text, 10'000); });
}

QToolButton* StatusBar::addLink(const char* name, const QString& panel) {
    auto* link = new QToolButton;
    link->setObjectName(name);
    link->setProperty("role", "cell");
    link->setIconSize({14, 14});
    link->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addPermanentWidget(link);
    connect(link, &QToolButton::clicked, this, [this, panel] { emit panelWanted(panel); });
    return link;
}

void StatusBar::showConditions(Workspace& workspace) {
    const Sample& now = workspace.coordinator()->sample(workspace.probe(), 0, false);
    const auto rounded = [&](Channel channel, std::string_view stored) {
        const ShownUnit unit = workspace.preferences().shown(stored);
        return withUnit(QString::number(qRound(unit.show(now[channel]))), unit.symbol);
    };
    const QString text =
        tr("%1, %2, wind %3")
            .arg(weathersText(workspace.pack()->model(), now), rounded(channel::Temperature, "°C"),
                 rounded(channel::WindSpeed, "m/s"));
    m_conditions->setText(fontMetrics().elidedText(text, Qt::ElideLeft, 420));
    // A new size lays out and paints the whole window, so it changes by rare, large steps.
    const QSize wanted = m_conditions->sizeHint();
    const int spare = m_conditions->maximumWidth() - wanted.width();
    if (spare < 0 || spare > 64) {
        m_conditions->setFixedSize(wanted + QSize(20, 0));
    }
}

void StatusBar::countProblems(Workspace& workspace) {
    const Problems& problems = workspace.problems();
    if (workspace.review().progress() || workspace.review().stopped()) {
        showIcon(*m_problems, icon("clock", colors::dimText));
        m_problems->setText(workspace.review().stopped() ? tr("Not reviewed")
                                                         : tr("Looking for warnings…"));
    } else if (problems.empty()) {
        showIcon(*m_problems, icon("check", colors::dimText));
        m_problems->setText(tr("No problems"));
    } else if (problems.front().severity == Severity::Error) {
        showIcon(*m_problems, icon("error", colors::error));
        m_problems->setText(tr("Errors: %1. The preview waits.").arg(problems.size()));
    } else {
        showIcon(*m_problems, icon("warning", colors::warning));
        m_problems->setText(tr("Warnings: %1").arg(problems.size()));
    }
}

} // namespace almanac::editor
