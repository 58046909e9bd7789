#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace almanac::editor {

/// Tells one state of a file from another, without reading it.
struct FileStamp {
    FileStamp() = default;
    explicit FileStamp(const QString& path) {
        const QFileInfo file(path);
        time = file.lastModified();
        size = file.size();
    }

    bool operator==(const FileStamp&) const = default;

    QDateTime time;
    qint64 size = 0;
};

} // namespace almanac::editor
