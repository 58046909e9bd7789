#pragma once

#include "editor_ui/workspace/workspace.h"
#include "render/background/job.h"

#include <QLockFile>
#include <QTimer>

namespace almanac::editor {

class Banners;
class ProjectFiles;

/// Keeps unsaved work in a side file, in the user's data folder, a moment after each change. The
/// file goes when the work is saved or the editor is closed, so one that is left over, and whose
/// lock's owner is dead, tells of a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Workspace& workspace, ProjectFiles& files, Banners& banners);
    ~Autosave() override;

    static QString folder();
    /// Posts a banner for each file that a crashed editor left.
    void offerRecoveries();

private:
    void write();
    void offer(const QString& stem);

    Workspace& m_workspace;
    ProjectFiles& m_files;
    Banners& m_banners;
    QString m_stem; ///< Of this editor's side files.
    QLockFile m_lock;
    QTimer m_delay;
    Job m_writing;
    bool m_hasFailed = false; ///< The last write.
};

} // namespace almanac::editor
