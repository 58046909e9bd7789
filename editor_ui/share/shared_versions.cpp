#include "editor_ui/share/shared_versions.h"

#include "authoring/json/project_json.h"
#include "plugins/host/files.h"
#include "plugins/host/pictures.h"
#include "plugins/host/project_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace almanac::editor::share {

namespace {

constexpr std::size_t keptVersions = 2;

QString versionFile(const QString& projectPath, std::size_t age) {
    const QByteArray name = QCryptographicHash::hash(
        QFileInfo(projectPath).canonicalFilePath().toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/shared/" +
           name.toHex().left(24) + QStringLiteral("-%1.almanac").arg(age);
}

bool haveOneClimate(doc::Document first, const doc::Document& second) {
    first.preview = second.preview;
    first.pictures = second.pictures;
    first.targets = second.targets;
    first.exports = second.exports;
    return first == second;
}

} // namespace

void SharedVersions::recall(const QString& projectPath) {
    if (!empty() || !QFileInfo::exists(projectPath)) {
        return;
    }
    for (std::size_t age = 0; age < keptVersions; ++age) {
        const Result<QByteArray> bytes = host::readFile(versionFile(projectPath, age));
        if (Result<doc::Document> document = bytes ? host::projectFrom(*bytes) : bytes.problems()) {
            host::linkMasks(*document, projectPath);
            m_versions.push_back(std::move(*document));
        }
    }
}

void SharedVersions::add(const doc::Document& document, const QString& projectPath) {
    if (!empty() && haveOneClimate(m_versions.front(), document)) {
        m_versions.erase(m_versions.begin());
    }
    m_versions.insert(m_versions.begin(), document);
    m_versions.resize(std::min(m_versions.size(), keptVersions));
    for (std::size_t age = 0; age < m_versions.size() && QFileInfo::exists(projectPath); ++age) {
        const QString file = versionFile(projectPath, age);
        // An older version must not pass for one that could not be written.
        if (QDir().mkpath(QFileInfo(file).path()) &&
            !host::writeFile(file, doc::writeProject(m_versions[age])).empty()) {
            QFile::remove(file);
        }
    }
}

const doc::Document& SharedVersions::before(const doc::Document& now) const {
    return haveOneClimate(m_versions.front(), now) ? m_versions.back() : m_versions.front();
}

} // namespace almanac::editor::share
