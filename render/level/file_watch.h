#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>
#include <memory>

namespace almanac::render {

/// Tells when one of some files has been written anew, made or deleted.
class FileWatch {
public:
    explicit FileWatch(std::function<void()> changed);

    /// Replaces the files, and takes them as they are now.
    void watch(const QStringList& files);

private:
    QList<std::pair<QDateTime, qint64>> stamps() const;

    QStringList m_files;
    QList<std::pair<QDateTime, qint64>> m_stamps;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_settle;
};

} // namespace almanac::render
