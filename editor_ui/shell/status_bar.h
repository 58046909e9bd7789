#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QStatusBar>

class QToolButton;

namespace almanac::editor {

/// The workspace's messages, and a count of its problems.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void problemsWanted();

private:
    void countProblems(const Problems& problems);

    QToolButton* m_problems;
};

} // namespace almanac::editor
