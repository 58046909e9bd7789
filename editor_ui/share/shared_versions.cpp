#include "editor_ui/share/shared_versions.h"

#include "authoring/json/project_json.h"
#include "plugins/host/files.h"
#include "plugins/host/pictures.h"
#include "plugins/host/project_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace almanac::editor::share {

namespace {

QString versionFile(const QString& projectPath) {
    const QByteArray name = QCryptographicHash::hash(
        QFileInfo(projectPath).canonicalFilePath().toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/shared/" +
           name.toHex().left(24) + ".almanac";
}

} // namespace

bool wasShared(const QString& projectPath) {
    return QFileInfo::exists(projectPath) && QFileInfo::exists(versionFile(projectPath));
}

void rememberShared(const doc::Document& document, const QString& projectPath) {
    const QString file = versionFile(projectPath);
    if (QFileInfo::exists(projectPath) && QDir().mkpath(QFileInfo(file).path()) &&
        !host::writeFile(file, doc::writeProject(document)).empty()) {
        QFile::remove(file);
    }
}

Result<doc::Document> lastShared(const QString& projectPath) {
    const Result<QByteArray> bytes = host::readFile(versionFile(projectPath));
    Result<doc::Document> document = bytes ? host::projectFrom(*bytes) : bytes.problems();
    if (document) {
        host::linkMasks(*document, projectPath);
    }
    return document;
}

} // namespace almanac::editor::share
