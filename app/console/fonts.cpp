#include "app/console/fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace almanac::app {

void loadCarriedFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/../share/almanac/fonts");
    // Fontconfig complains on a system with no settings for it. It reads the variable once, with
    // the first font, and programs that we start must not inherit it.
    constexpr auto variable = "FONTCONFIG_FILE";
    const bool needsSettings = folder.exists("fonts.conf") &&
                               !qEnvironmentVariableIsSet(variable) &&
                               !QFile::exists("/etc/fonts/fonts.conf");
    if (needsSettings) {
        qputenv(variable, QFile::encodeName(folder.filePath("fonts.conf")));
    }
    for (const QFileInfo& file : folder.entryInfoList({"*.otf", "*.ttc", "*.ttf"}, QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
    if (needsSettings) {
        qunsetenv(variable);
    }
}

} // namespace almanac::app
