#pragma once

#include "render/level/read_level.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

namespace almanac::render {

/// Reads a level on another thread, and again whenever its file is exported anew.
class LevelLoader : public QObject {
    Q_OBJECT

public:
    LevelLoader();
    ~LevelLoader() override;

    /// Drops the one that is being read. No file finishes at once, with an empty result.
    void load(const Level& level);
    /// Returns once the level that is being read has been reported.
    void wait();

signals:
    void started();
    void finished(const almanac::render::LoadedLevel& level);

private:
    void read();
    void report();
    void watch();

    Level m_level;
    std::pair<QDateTime, qint64> m_stamp; ///< The file's time and size when it was last read.
    bool m_isReading = false;
    QFutureWatcher<LoadedLevel> m_reading;
    std::unique_ptr<QFileSystemWatcher> m_files;
    QTimer m_settle;
};

} // namespace almanac::render
