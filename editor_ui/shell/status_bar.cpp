#include "editor_ui/shell/status_bar.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/lazy_refresh.h"
#include "editor_ui/widgets/number_field.h"
#include "editor_ui/widgets/texts.h"

#include <QToolButton>

namespace almanac::editor {

StatusBar::StatusBar(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent), m_conditions(addLink("conditions", "probe")),
      m_problems(addLink("problemCount", "problems")) {
    setSizeGripEnabled(false);
    m_conditions->setIcon(icon("probe", colors::playhead));
    m_conditions->setToolTip(tr("The weather at the probe. Click for every value, and why."));

    auto* moment = new LazyRefresh(this, [this, &workspace] { showConditions(workspace); });
    connect(&workspace, &Workspace::momentChanged, moment, &LazyRefresh::request);
    connect(&workspace.preferences(), &Preferences::changed, moment, &LazyRefresh::request);
    auto* lazy = new LazyRefresh(this, [this, &workspace] { countProblems(workspace.problems()); });
    connect(&workspace, &Workspace::problemsChanged, lazy, &LazyRefresh::request);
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
}

void StatusBar::countProblems(const Problems& problems) {
    if (problems.empty()) {
        m_problems->setIcon(icon("check", colors::dimText));
        m_problems->setText(tr("No problems"));
    } else if (problems.front().severity == Severity::Error) {
        m_problems->setIcon(icon("error", colors::error));
        m_problems->setText(tr("Errors: %1. The preview waits.").arg(problems.size()));
    } else {
        m_problems->setIcon(icon("warning", colors::warning));
        m_problems->setText(tr("Warnings: %1").arg(problems.size()));
    }
}

} // namespace almanac::editor
