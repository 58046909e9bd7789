#include "plugins/host/files.h"

#include "plugins/remarks/remarks.h"
#include "runtime/base/lfs_pointer.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace almanac::host {

namespace {

/// Qt gives these in English, whatever the language.
Message reasonOf(const QString& reason) {
    for (const Pattern known : {"No such file or directory"_msg, "Permission denied"_msg,
                                "No space left on device"_msg}) {
        if (reason.toStdString() == known.english()) {
            return known;
        }
    }
    // Windows gives whole sentences.
    static const QRegularExpression stop(QStringLiteral("[.。]$"));
    return worded(QString(reason).remove(stop));
}

Problems outcomeOf(Attempt last, const QString& reason, const Patience& patience) {
    if (last == Attempt::Done) {
        return {};
    }
    Problem problem = failureToWrite(reason);
    if (last == Attempt::Held && patience.most.count() > 0) {
        problem.remedy =
            "Nothing was changed. Close the program that has it open, and try again."_msg;
    }
    return {problem};
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    const Problem tooLarge{"", "Cannot read the file: it is larger than %1 MB."_msg(limit >> 20),
                           "Check that it is the file you meant, or split the world."_msg};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Problem{"", "Cannot read the file: %1."_msg(reasonOf(file.errorString())),
                       "Check its name and permissions."_msg};
    }
    if (file.size() > limit) {
        return tooLarge;
    }
    // A pipe has no size, so it is read up to the limit.
    QByteArray bytes = file.read((file.size() > 0 ? file.size() : limit) + 1);
    if (file.error() != QFileDevice::NoError) {
        return Problem{"", "Cannot read the file: %1."_msg(reasonOf(file.errorString())),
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

Problem failureToWrite(const QString& reason) {
    return {"", "Cannot write the file: %1."_msg(reasonOf(reason)),
            "Nothing was changed. Check that the folder exists, may be written to "
            "and has room."_msg};
}

Problems refusalToWrite(const QString& path) {
    const QFileInfo target(path);
    // A plain file would take the place of a device or a pipe.
    if (target.exists() && !target.isFile()) {
        return {{"", "Cannot write the file: it is a folder, a device or a pipe."_msg,
                 "Name a plain file."_msg}};
    }
    if (target.exists() && !target.isWritable()) {
        return {{"", "Cannot write the file: it is read-only."_msg,
                 "Nothing was changed. Check it out of version control, or choose another "
                 "name."_msg}};
    }
    return {};
}

Problems writeFile(const QString& path, QByteArrayView bytes, const Patience& patience) {
    if (Problems refusal = refusalToWrite(path); !refusal.empty()) {
        return refusal;
    }
    QString reason;
    const Attempt last = patience.persist([&] {
        QSaveFile file(path);
        // Qt 6.4's commit() overlooks a failure to flush.
        const bool written = file.open(QIODevice::WriteOnly) &&
                             file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush();
        if (written && file.commit()) {
            return Attempt::Done;
        }
        reason = file.errorString();
        return written ? Attempt::Held : Attempt::Failed;
    });
    return outcomeOf(last, reason, patience);
}

QString behindLinks(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int link = 0; link < mostLinks && file.isSymbolicLink(); ++link) {
        file.setFile(file.symLinkTarget());
    }
    return file.absoluteFilePath();
}

bool flushToDisk(QFile& file) {
#ifdef Q_OS_WIN
    return file.flush() && _commit(file.handle()) == 0;
#else
    // Some file systems cannot be asked, and say so with EINVAL.
    return file.flush() && (fsync(file.handle()) == 0 || errno == EINVAL);
#endif
}

Problems moveFile(const QString& from, const QString& path, const Patience& patience) {
    if (Problems refusal = refusalToWrite(path); !refusal.empty()) {
        return refusal;
    }
    const QFileInfo target(behindLinks(path));
    if (target.exists()) {
        QFile::setPermissions(from, target.permissions());
    }
    // QFile::rename() replaces nothing.
    std::error_code error;
    const Attempt last = patience.persist([&] {
        std::filesystem::rename(QFileInfo(from).filesystemAbsoluteFilePath(),
                                target.filesystemAbsoluteFilePath(), error);
        return error ? Attempt::Held : Attempt::Done;
    });
    return outcomeOf(last, QString::fromLocal8Bit(error.message().c_str()), patience);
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
