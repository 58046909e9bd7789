#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QStatusBar>

class QToolButton;

namespace almanac::editor {

/// The workspace's messages, the weather at the probe, and a count of its problems.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void panelWanted(const QString& name);

private:
    QToolButton* addLink(const char* name, const QString& panel);
    void showConditions(Workspace& workspace);
    void countProblems(Workspace& workspace);

    QToolButton* m_conditions;
    QToolButton* m_problems;
};

} // namespace almanac::editor
