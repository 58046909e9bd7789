#pragma once

#include "editor_ui/files/project_files.h"
#include "plugins/host/export_job.h"
#include "render/background/job.h"

#include <QTimer>

#include <map>

namespace almanac::editor {

/// Runs the project's export settings: when asked, and after each edit if they say so.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Workspace& workspace, ProjectFiles& files, QWidget* window);

    /// Asks where a pack should go if nothing is set yet.
    bool exportAll();
    void showSettings();
    /// Asks for a file, and adds it to the settings.
    bool addOutput(const plugin::Format& format);
    /// As the settings hold it; empty if the designer cancelled.
    std::string askForPath(const plugin::Format& format) const;

    const host::PluginRegistry& plugins() const { return m_files.plugins(); }

private:
    void noteChange();
    void exportChanges();
    void announce(const QString& path, const Problems& problems);
    bool exportOne(const doc::ExportOutput& output);

    Workspace& m_workspace;
    ProjectFiles& m_files;
    QWidget* m_window;
    QWidget* m_settings = nullptr;
    QTimer m_timer;
    bool m_justOpened = false;
    /// One for each path, so that a slow bake never holds up a pack.
    std::map<QString, Job> m_jobs;
};

} // namespace almanac::editor
