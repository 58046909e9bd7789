#pragma once

#include "plugins/host/patience.h"
#include "runtime/base/result.h"
#include "runtime/model/limits.h"

#include <QString>

class QFile;

/// Problems here do not name the file: describe() adds it.
namespace almanac::host {

/// Refuses more than the limit, and the pointer that Git LFS leaves in a file's place.
Result<QByteArray> readFile(const QString& path, qint64 limit = limits::fileBytes);

/// It replaces whatever is there, so an output goes through replace.h.
/// Atomic: the file holds its old bytes or all of the new ones. No problems means success.
[[nodiscard]] Problems writeFile(const QString& path, QByteArrayView bytes,
                                 const Patience& patience = {});

/// The same, for a finished file on the same disk, which then takes the other's place.
[[nodiscard]] Problems moveFile(const QString& from, const QString& path,
                                const Patience& patience = {});
/// Why nothing could be written there, as far as that shows beforehand.
[[nodiscard]] Problems refusalToWrite(const QString& path);
/// For the system's reason, as Qt words it.
Problem failureToWrite(const QString& reason);
/// So that a power cut after a move leaves no empty file.
[[nodiscard]] bool flushToDisk(QFile& file);
/// The whole path of the file that a write to this one changes.
QString behindLinks(const QString& path);

/// For a message or a problem's place: whole, and as the system writes it.
Message spelledPath(const QString& path);
Location placeOfFile(const QString& path);

/// Whether both paths lead to one existing file, by whatever links.
bool sameFile(const QString& first, const QString& second);

} // namespace almanac::host
