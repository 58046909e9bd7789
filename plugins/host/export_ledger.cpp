#include "plugins/host/export_ledger.h"

#include "plugins/host/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace almanac::host {

namespace {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// One small file for each path, so that two programs never write the same one for different files.
QString ledgerEntry(const QString& path) {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/exported/" +
           digestOf(QFileInfo(path).canonicalFilePath().toUtf8());
}

} // namespace

void noteExport(const QString& path, const QByteArray& bytes) {
    const QString entry = ledgerEntry(path);
    QDir().mkpath(QFileInfo(entry).path());
    std::ignore = writeFile(entry, digestOf(bytes));
}

bool wasExported(const QString& path, const QByteArray& bytes) {
    const Result<QByteArray> noted = readFile(ledgerEntry(path));
    return noted && *noted == digestOf(bytes);
}

} // namespace almanac::host
