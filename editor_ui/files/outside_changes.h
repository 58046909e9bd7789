#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QDateTime>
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
    OutsideChanges(Workspace& workspace, Banners& banners);

private:
    using Loaded = std::optional<Result<doc::Document>>;

    void follow();
    void look();
    void compare();
    void reload();

    Workspace& m_workspace;
    Banners& m_banners;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QFutureWatcher<Loaded> m_reading;
    QDateTime m_seenTime;
    qint64 m_seenSize = 0;
    doc::Document m_onDisk;
    bool m_stale = false; ///< What is being read was asked for before the last open or save.
};

} // namespace almanac::editor
