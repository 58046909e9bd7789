#pragma once

#include <QDialog>

namespace almanac::editor {

class ProjectFiles;

/// The templates, each with its climate drawn, and the recent files. Closes once one is opened.
class StartPage : public QDialog {
    Q_OBJECT

public:
    StartPage(ProjectFiles& files, QWidget* parent);

private:
    QWidget* makeTemplates();
    QLayout* makeRecentFiles();
    void closeIf(bool done);

    ProjectFiles& m_files;
};

} // namespace almanac::editor
