#pragma once

#include "editor_ui/files/project_files.h"
#include "plugins/host/export_job.h"

#include <QFutureWatcher>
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
    /// Each file is written by one job at a time, so that a slow bake never holds up a pack.
    struct Lane {
        QFutureWatcher<Problems> running;
        int version = 0;
    };

    void noteChange();
    void exportChanges();
    void finishLane(const QString& path);
    bool exportOne(const doc::ExportOutput& output);

    Workspace& m_workspace;
    ProjectFiles& m_files;
    QWidget* m_window;
    QWidget* m_settings = nullptr;
    QTimer m_timer;
    int m_version = 0;
    bool m_justOpened = false;
    std::map<QString, Lane> m_lanes; ///< By path.
};

} // namespace almanac::editor
