#include "editor_ui/files/companion_file.h"

#include <QFileDialog>

namespace almanac::editor {

std::string chooseCompanionFile(const Workspace& workspace, QWidget* parent, const QString& caption,
                                const QString& filter) {
    const QDir folder = QFileInfo(workspace.path()).dir();
    const QString file =
        QFileDialog::getOpenFileName(parent->window(), caption, folder.path(), filter);
    const bool relative = !file.isEmpty() && !workspace.path().isEmpty();
    return (relative ? folder.relativeFilePath(file) : file).toStdString();
}

} // namespace almanac::editor
