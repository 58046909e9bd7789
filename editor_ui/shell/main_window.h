#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QMainWindow>

namespace almanac::editor {

class Autosave;
class Banners;
class Docks;
class OutsideChanges;
class ProjectFiles;

/// The viewport with the panels around it. The workspace must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    /// Opens the file, or points to the templates, and offers what a crash left behind.
    void welcome(const QString& fileOrEmpty);
    /// The Window menu does this job.
    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void updateTitle();

    Workspace& m_workspace;
    Banners* m_banners;
    ProjectFiles* m_files;
    Docks* m_docks;
    std::unique_ptr<Autosave> m_autosave;
    std::unique_ptr<OutsideChanges> m_outsideChanges;
};

} // namespace almanac::editor
