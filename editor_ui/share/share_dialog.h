#pragma once

#include "editor_ui/share/shared_page.h"
#include "editor_ui/share/shared_versions.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace almanac::editor {

class JobStrip;
class ProjectFiles;

/// File > Share for review. The designer can work on while it writes the page.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    /// It belongs to the files' window, and lives as long.
    ShareDialog(ProjectFiles& files, std::function<render::CameraPose()> camera);

    void offer();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void offerVersions();
    void chooseBefore(int choice);
    /// None if there is nothing to compare with. Any thread may call it.
    std::function<Result<share::SharedProject>()> beforeLoader() const;
    void start();
    void finish(const doc::Document& shared, const QString& path, bool replaces,
                const Result<share::SharedPage>& page);

    ProjectFiles& m_files;
    std::function<render::CameraPose()> m_camera;
    QComboBox* m_before;
    QCheckBox* m_opensHere;
    JobStrip* m_strip;
    QPushButton* m_open;
    QString m_otherFile;
    QString m_page;
    share::SharedVersions m_shared;
};

} // namespace almanac::editor
