#include "plugins/host/files.h"

#include "plugins/remarks/remarks.h"
#include "runtime/base/lfs_pointer.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace almanac::host {

namespace {

/// Qt gives these in English, whatever the language.
Message reasonOf(const QFileDevice& file) {
    for (const Pattern known : {"No such file or directory"_msg, "Permission denied"_msg,
                                "No space left on device"_msg}) {
        if (file.errorString().toStdString() == known.english()) {
            return known;
        }
    }
    // Windows gives whole sentences.
    static const QRegularExpression stop(QStringLiteral("[.。]$"));
    return worded(file.errorString().remove(stop));
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    const Problem tooLarge{"", "Cannot read the file: it is larger than %1 MB."_msg(limit >> 20),
                           "Check that it is the file you meant, or split the world."_msg};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Problem{"", "Cannot read the file: %1."_msg(reasonOf(file)),
                       "Check its name and permissions."_msg};
    }
    if (file.size() > limit) {
        return tooLarge;
    }
    // A pipe has no size, so it is read up to the limit.
    QByteArray bytes = file.read((file.size() > 0 ? file.size() : limit) + 1);
    if (file.error() != QFileDevice::NoError) {
        return Problem{"", "Cannot read the file: %1."_msg(reasonOf(file)),
                       "Check the disk that it is on."_msg};
    }
    if (bytes.size() > limit) {
        return tooLarge;
    }
    if (isLfsPointer(bytes.constData())) {
        return Problem{
            "", "This is only Git LFS's pointer to the file, which has not been fetched."_msg,
            "Install Git LFS, and run \"git lfs pull\" in the repository."_msg};
    }
    return bytes;
}

Problems writeFile(const QString& path, QByteArrayView bytes, const Patience& patience) {
    // QSaveFile would put a plain file in the place of a device or a pipe.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        return {{"", "Cannot write the file: it is a folder, a device or a pipe."_msg,
                 "Name a plain file."_msg}};
    }
    Message reason;
    const Attempt last = patience.persist([&] {
        QSaveFile file(path);
        // Qt 6.4's commit() overlooks a failure to flush.
        const bool written = file.open(QIODevice::WriteOnly) &&
                             file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush();
        if (written && file.commit()) {
            return Attempt::Done;
        }
        reason = reasonOf(file);
        return written ? Attempt::Held : Attempt::Failed;
    });
    if (last == Attempt::Done) {
        return {};
    }
    return {{"", "Cannot write the file: %1."_msg(reason),
             last == Attempt::Held && patience.most.count() > 0
                 ? "Nothing was changed. Close the program that has it open, and try again."_msg
                 : "Nothing was changed. Check that the folder exists, may be written to "
                   "and has room."_msg}};
}

Message spelledPath(const QString& path) { return worded(QDir::toNativeSeparators(path)); }

Location placeOfFile(const QString& path) {
    return Location::worded(QDir::toNativeSeparators(path).toStdString());
}

bool sameFile(const QString& first, const QString& second) {
    const QFileInfo file(first);
    return file.exists() && file == QFileInfo(second);
}

} // namespace almanac::host
