#include "plugins/host/files.h"

#include "runtime/base/lfs_pointer.h"
#include "runtime/model/limits.h"

#include <QFileInfo>
#include <QSaveFile>

namespace almanac::host {

namespace {

Problem fileProblem(const std::string& action, const QString& reason, std::string remedy) {
    return {"", "Cannot " + action + " the file: " + reason.toStdString() + ".", std::move(remedy)};
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    const Problem tooLarge =
        fileProblem("read", QStringLiteral("it is larger than %1 MB").arg(limit >> 20),
                    "Check that it is the file you meant, or split the world.");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fileProblem("read", file.errorString(), "Check its name and permissions.");
    }
    if (file.size() > limit) {
        return tooLarge;
    }
    // A pipe has no size, so it is read up to the limit.
    QByteArray bytes = file.read((file.size() > 0 ? file.size() : limit) + 1);
    if (file.error() != QFileDevice::NoError) {
        return fileProblem("read", file.errorString(), "Check the disk that it is on.");
    }
    if (bytes.size() > limit) {
        return tooLarge;
    }
    if (isLfsPointer(bytes.constData())) {
        return Problem{"",
                       "This is only Git LFS's pointer to the file, which has not been fetched.",
                       "Install Git LFS, and run \"git lfs pull\" in the repository."};
    }
    return bytes;
}

Problems writeFile(const QString& path, QByteArrayView bytes) {
    // QSaveFile would put a plain file in the place of a device or a pipe.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        return {fileProblem("write", "it is a folder, a device or a pipe", "Name a plain file.")};
    }
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure to flush.
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush() || !file.commit()) {
        return {fileProblem("write", file.errorString(),
                            "Nothing was changed. Check that the folder exists, may be written to "
                            "and has room.")};
    }
    return {};
}

bool sameFile(const QString& first, const QString& second) {
    const QString canonical = QFileInfo(first).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(second).canonicalFilePath();
}

} // namespace almanac::host
