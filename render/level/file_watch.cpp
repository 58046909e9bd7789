#include "render/level/file_watch.h"

#include <QFileInfo>

namespace almanac::render {

FileWatch::FileWatch(std::function<void()> changed) {
    // An exporter writes in pieces, so the file must have been left alone for a while.
    m_settle.setSingleShot(true);
    m_settle.setInterval(500);
    QObject::connect(&m_settle, &QTimer::timeout, [this, changed = std::move(changed)] {
        if (stamps() != m_stamps) {
            changed();
        }
    });
}

void FileWatch::watch(const QStringList& files) {
    m_files = files;
    m_stamps = stamps();
    m_watcher = std::make_unique<QFileSystemWatcher>();
    const auto settle = qOverload<>(&QTimer::start);
    QObject::connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, &m_settle, settle);
    QObject::connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, &m_settle, settle);
    for (const QString& file : files) {
        // The folder too, since a file that is replaced or not there yet cannot be watched.
        for (const QString& path : {file, QFileInfo(file).absolutePath()}) {
            if (QFileInfo::exists(path)) {
                m_watcher->addPath(path);
            }
        }
    }
}

QList<std::pair<QDateTime, qint64>> FileWatch::stamps() const {
    QList<std::pair<QDateTime, qint64>> found;
    for (const QString& file : m_files) {
        const QFileInfo info(file);
        found.emplace_back(info.lastModified(), info.size());
    }
    return found;
}

} // namespace almanac::render
