#include "editor_ui/files/companion_file.h"

#include <QFileDialog>

namespace almanac::editor {

std::string companionName(const Workspace& workspace, const QString& file) {
    const bool relative = !file.isEmpty() && !workspace.path().isEmpty();
    return (relative ? QFileInfo(workspace.path()).dir().relativeFilePath(file) : file)
        .toStdString();
}

std::string typedFileName(const QString& text) {
    const bool quoted = text.size() > 1 && text.startsWith('"') && text.endsWith('"');
    return QDir::fromNativeSeparators(quoted ? text.sliced(1).chopped(1) : text).toStdString();
}

std::string chooseCompanionFile(const Workspace& workspace, QWidget* parent, const QString& caption,
                                const QString& filter) {
    return companionName(workspace,
                         QFileDialog::getOpenFileName(parent->window(), caption,
                                                      QFileInfo(workspace.path()).path(), filter));
}

} // namespace almanac::editor
