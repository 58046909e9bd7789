#pragma once

#include "render/level/file_watch.h"
#include "render/level/read_level.h"

#include <QFutureWatcher>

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

    Level m_level;
    bool m_isReading = false;
    QFutureWatcher<LoadedLevel> m_reading;
    FileWatch m_file;
};

} // namespace almanac::render
