#pragma once

#include "editor_ui/files/project_files.h"
#include "render/background/job.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace almanac::editor {

class Banners;

/// Follows the project's file when something else writes it: reloads if there is no unsaved work,
/// and asks if there is. A reload is an undo step.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(Workspace& workspace, ProjectFiles& files, Banners& banners);

private:
    void follow();
    void look();
    void compare(const Result<doc::Document>& loaded);
    void settle();
    void reload();

    Workspace& m_workspace;
    ProjectFiles& m_files;
    Banners& m_banners;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    Job m_reading;
    FileStamp m_seen;
    doc::Document m_onDisk;
    bool m_isAsking = false;
};

} // namespace almanac::editor
