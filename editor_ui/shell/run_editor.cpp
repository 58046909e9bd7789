#include "editor_ui/shell/run_editor.h"

#include "authoring/templates/templates.h"
#include "editor_ui/shell/language.h"
#include "editor_ui/shell/main_window.h"
#include "editor_ui/theme/theme.h"

#include <QApplication>
#include <QTimer>

namespace almanac::editor {

int runEditor(const QString& fileOrEmpty) {
    QApplication::setOrganizationName("Almanac");
    QApplication::setApplicationDisplayName("Almanac");
    const Translations translations(chosenLanguage());
    applyTheme();

    Workspace workspace(doc::documentFrom(doc::templates().front()));
    MainWindow window(workspace);
    window.show();
    QTimer::singleShot(0, &window, [&] { window.welcome(fileOrEmpty); });
    return QApplication::exec();
}

} // namespace almanac::editor
