#pragma once

#include "editor_ui/workspace/workspace.h"
#include "plugins/host/plugin_registry.h"

#include <QWidget>

namespace almanac::editor {

/// New, open, save and export, with the questions and reports that go with them. Each says whether
/// it was done.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Workspace& workspace, QWidget* window);

    /// Offers to save unsaved work. False if the designer wants to stay with it.
    bool mayLeave();
    bool startFrom(doc::Document document);
    bool open(const QString& path);
    bool chooseAndOpen();
    bool save();
    bool saveAs();
    bool exportAs(const host::Exporter& exporter);
    /// To where this project last went, or else as a pack.
    bool exportAgain();

    const host::PluginRegistry& plugins() const { return m_plugins; }
    /// The file's name, or the project's if it has no file yet.
    QString title() const;
    /// Newest first.
    static QStringList recentFiles();

private:
    bool load(const QString& path);
    bool saveTo(const QString& path);
    bool exportTo(const host::Exporter& exporter, const QString& path);
    QString askForTarget(const QString& caption, const QString& kind, const QString& suffix) const;
    QString startFolder() const;
    bool report(const QString& headline, const Problems& problems) const;

    Workspace& m_workspace;
    QWidget* m_window;
    host::PluginRegistry m_plugins;
    const host::Exporter* m_lastExporter = nullptr;
    QString m_lastExport;
};

} // namespace almanac::editor
