#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace almanac::editor {

/// The project's errors and warnings as they stand. A click leads to the cause.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_summary;
    QListWidget* m_list;
    Problems m_shown;
};

} // namespace almanac::editor
