#pragma once

#include "editor_ui/files/file_stamp.h"
#include "editor_ui/workspace/workspace.h"
#include "plugins/host/plugin_registry.h"

#include <QFileDialog>

namespace almanac::editor {

/// A field reports what was typed into it when it loses the focus.
void finishTyping();

/// New, open and save, with the questions and reports that go with them. Each says whether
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
    /// What the file holds now may be saved over without asking.
    void acceptFile();

    Workspace& workspace() const { return m_workspace; }
    QWidget* window() const { return m_window; }
    const host::PluginRegistry& plugins() const { return m_plugins; }
    /// The file's name, or the project's if it has no file yet.
    QString title() const;
    /// Newest first.
    static QStringList recentFiles();

    /// Empty if the designer cancelled. By default they confirm a file that exists, as --force
    /// does. The keyboard goes back to the asker afterwards.
    QString askForTarget(QWidget* asker, const QString& caption, const QString& kind,
                         const QString& suffix, QFileDialog::Options options = {}) const;
    /// Shows the problems, if any. True if there are none.
    bool report(const QString& headline, const Problems& problems) const;

private:
    bool load(const QString& path);
    bool mayReplace() const;
    bool saveTo(const QString& path);
    QString startFolder() const;

    Workspace& m_workspace;
    QWidget* m_window;
    host::PluginRegistry m_plugins;
    FileStamp m_accepted;
};

} // namespace almanac::editor
