#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QMainWindow>

namespace almanac::editor {

class Autosave;
class Banners;
class Docks;
class Layouts;
class OutsideChanges;
class ProjectFiles;

/// The viewport with the panels around it. The workspace must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Until it has been closed once it takes `firstSize`, or the screen if that is empty.
    explicit MainWindow(Workspace& workspace, QSize firstSize = {});
    ~MainWindow() override;

    /// Opens the file, or points to the templates, and offers what a crash left behind.
    void welcome(const QString& fileOrEmpty);
    /// The Window menu does this job.
    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void updateTitle();

    Workspace& m_workspace;
    Banners* m_banners;
    ProjectFiles* m_files;
    Docks* m_docks;
    Layouts* m_layouts = nullptr;
    std::unique_ptr<Autosave> m_autosave;
    std::unique_ptr<OutsideChanges> m_outsideChanges;
};

} // namespace almanac::editor
