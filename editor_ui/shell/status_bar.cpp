#include "editor_ui/shell/status_bar.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/lazy_refresh.h"

#include <QToolButton>

namespace almanac::editor {

StatusBar::StatusBar(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent), m_problems(new QToolButton) {
    setSizeGripEnabled(false);
    m_problems->setObjectName("problemCount");
    m_problems->setProperty("role", "cell");
    m_problems->setIconSize({14, 14});
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addPermanentWidget(m_problems);
    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemsWanted);

    auto* lazy = new LazyRefresh(this, [this, &workspace] { countProblems(workspace.problems()); });
    connect(&workspace, &Workspace::problemsChanged, lazy, &LazyRefresh::request);
    connect(&workspace, &Workspace::message, this,
            [this](const QString& text) { showMessage(text, 10'000); });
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
