#pragma once

#include <QString>

/// What this user's Almanac last wrote for plugins that cannot recognize their own files.
namespace almanac::host {

/// A failure to note it only means that the file is not replaced later.
void noteExport(const QString& path, const QByteArray& bytes);

/// Whether the file at the path still holds what was noted.
bool wasExported(const QString& path, const QByteArray& bytes);

} // namespace almanac::host
