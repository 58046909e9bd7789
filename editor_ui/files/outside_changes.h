#pragma once

#include "editor_ui/files/project_files.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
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
    using Loaded = std::optional<Result<doc::Document>>;

    void follow();
    void look();
    void compare();
    void settle();
    void reload();

    Workspace& m_workspace;
    ProjectFiles& m_files;
    Banners& m_banners;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QFutureWatcher<Loaded> m_reading;
    FileStamp m_seen;
    doc::Document m_onDisk;
    bool m_isAsking = false;
    bool m_stale = false; ///< What is being read was asked for before the last open or save.
};

} // namespace almanac::editor
